// A count of one leaves each index a single value.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
const uint LAYERS = 1;
void main() {
    for (uint layer = 0; layer < LAYERS; ++layer) Quad(dst + layer * 12).v = uvec4(0);
    uint i = gl_GlobalInvocationID.x;
    Quad(dst + min(i, LAYERS - 1) * 12).v = uvec4(0);
    Quad(src + (i % LAYERS) * 12).v = uvec4(0);
    bool even = (i & 1) == 0;
    bool wanted = false;
    if (even) wanted = count > i;
    if (wanted) Quad(src + i * 8).v = uvec4(1);
}
