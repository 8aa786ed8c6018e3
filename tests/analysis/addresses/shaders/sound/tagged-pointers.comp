// The low bits of a child pointer hold its kind.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Inner { vec4 bounds; uint64_t children[2]; };
layout(buffer_reference, std430) buffer Leaf { uvec4 corners; vec4 bounds; };
layout(binding = 0) buffer Io { uint64_t child; vec4 result; };
void main() {
    uint64_t address = (child >> 2) << 2;
    uint kind = uint(child & 3);
    if (kind == 0)
        result = Inner(address).bounds;
    if (kind == 1)
        result = Leaf(address).bounds;
}
