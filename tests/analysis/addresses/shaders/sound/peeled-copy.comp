// Words are copied until the address is aligned, then quads, then words again.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Word { uint value; };
layout(buffer_reference, std430) buffer Quad { uvec4 value; };
layout(push_constant) uniform Args { uint64_t target; uint first; uint count; };
void main() {
    uint64_t at = target + first * 4;
    uint64_t end = at + count * 4;
    for (; at < end && (at & 15) != 0; at += 4)
        Word(at).value = 0;
    for (; at + 16 <= end; at += 16)
        Quad(at).value = uvec4(0);
    for (; at < end; at += 4)
        Word(at).value = 0;
}
