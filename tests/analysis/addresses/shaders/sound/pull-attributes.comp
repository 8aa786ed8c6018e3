// Only the attribute of four components is loaded whole.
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
uvec4 fetch(uint64_t at, uint components) {
    if (components == 4) return Quad(at).v;
    uvec4 value = uvec4(0);
    for (uint i = 0; i < components; ++i) value[i] = Word(at + 4 * i).v;
    return value;
}
const uint OFFSETS[3] = uint[](0, 12, 32);
const uint WIDTHS[3] = uint[](3, 3, 4);
void main() {
    for (uint a = 0; a < 3; ++a) Quad(dst).v += fetch(src + gl_GlobalInvocationID.x * 48 + OFFSETS[a], WIDTHS[a]);
}
