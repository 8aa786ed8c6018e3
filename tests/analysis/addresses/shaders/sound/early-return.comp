// A packet is read as one version or the other, and fillers may differ.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Old { uint version; uint reserved; float gain; };
layout(buffer_reference, std430) buffer New { uint version; vec4 tint; float gain; };
layout(buffer_reference, std430) buffer Any { uint version; uint reserved[3]; };
layout(binding = 0) buffer Io { uint64_t packet; float result; };
float gainOf(uint64_t address) {
    if (address > 0) {
        if (Any(address).version < 2)
            return Old(address).gain;
    }
    return New(address).gain;
}
void main() { result = gainOf(packet); }
