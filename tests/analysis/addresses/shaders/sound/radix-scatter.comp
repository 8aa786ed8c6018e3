// The first or the last lane stores for all.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
void main() {
    uint lane = gl_LocalInvocationID.x;
    uint key = Word(src + gl_GlobalInvocationID.x * 4).v;
    if (subgroupElect()) Quad(dst + lane * 4).v = uvec4(key);
    if (lane == 0) Quad(dst + gl_GlobalInvocationID.x * 4).v = uvec4(key);
    if (lane == 63) Quad(dst + (lane + 1) * 4).v = uvec4(key);
    if (lane >= 63) Quad(src + (lane + 1) * 4).v = uvec4(key);
}
