// A copy takes four words at a time, then two, then one.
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
void main() {
    uint i = 0;
    for (; i + 4 <= count; i += 4) Quad(dst + i * 4).v = Quad(src + i * 4).v;
    if (i + 2 <= count) { Pair(dst + i * 4).v = Pair(src + i * 4).v; i += 2; }
    if (i < count) Word(dst + i * 4).v = Word(src + i * 4).v;
    for (uint k = 0; k < 8; ++k) { if (k % 4 != 3) continue; Quad(dst + (k - 3) * 4).v = uvec4(k); }
}
