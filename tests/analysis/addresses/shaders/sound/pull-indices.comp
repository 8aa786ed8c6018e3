// Indices of three widths are pulled from one buffer.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 2) buffer Half { uint16_t v; };
layout(buffer_reference, scalar, buffer_reference_align = 1) buffer Byte { uint8_t v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
uint fetchIndex(uint i) {
    uint64_t at = src + (i << mode);
    if (mode == 0) return uint(Byte(at).v);
    if (mode == 1) return uint(Half(at).v);
    return Word(at).v;
}
uvec3 fetchShorts(uint triangle) {
    uint offset = triangle * 6;
    uint aligned = offset & ~3u;
    uvec2 words = uvec2(Word(src + aligned).v, Word(src + aligned + 4).v);
    if (aligned == offset) return uvec3(Word(src + offset).v & 0xffff, words.x >> 16, words.y & 0xffff);
    return uvec3(words.x >> 16, Word(src + offset + 2).v & 0xffff, words.y >> 16);
}
void main() { Word(dst).v = fetchIndex(gl_GlobalInvocationID.x) + fetchShorts(gl_GlobalInvocationID.x).x; }
