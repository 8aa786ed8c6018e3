// Pairs and quads of nodes are found by rounding an index.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
void main() {
    uint node = gl_GlobalInvocationID.x + 1;
    uint left = 2 * node + 1;
    Quad(src + 8 + left * 8).v = uvec4(0);
    uint first = node - node % 2;
    Quad(src + first * 8).v = uvec4(1);
    Quad(dst + (node - (node & 3)) * 4).v = uvec4(1);
    Quad(dst + ((node | 3) + 1) * 4).v = uvec4(1);
}
