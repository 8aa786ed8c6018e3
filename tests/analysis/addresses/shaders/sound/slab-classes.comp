// The size of a slot, taken from a table, decides how wide its store is.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Pair { uvec2 v; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
const uint SIZES[5] = uint[](4, 8, 16, 32, 64);
void main() {
    uint kind = Word(src).v;
    uint size = SIZES[kind];
    uint64_t slot = dst + gl_GlobalInvocationID.x * size;
    if (size >= 16) Quad(slot).v = uvec4(0);
    else if (kind == 1) Pair(slot).v = uvec2(0);
    else Word(slot).v = 0;
    for (uint c = 2; c < 5; ++c) Quad(src + SIZES[c]).v = uvec4(0);
}
