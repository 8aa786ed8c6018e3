// Each section starts at the next multiple of its alignment.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Planes { vec4 first; };
layout(push_constant) uniform Args { uint64_t arena; uint indexCount; uint alignment; };
uint64_t alignUp(uint64_t value, uint64_t multiple) { return (value + multiple - 1) & ~(multiple - 1); }
uint roundUp(uint value, uint multiple) { return (value + multiple - 1) / multiple * multiple; }
void main() {
    Planes(alignUp(arena + 4 + indexCount * 2, 16)).first = vec4(0.0);
    Planes(alignUp(arena + indexCount * 2, alignment)).first = vec4(0.0);
    Planes(arena + roundUp(indexCount, 8) * 2).first = vec4(0.0);
    Planes(arena + roundUp(indexCount, alignment) * 2).first = vec4(0.0);
}
