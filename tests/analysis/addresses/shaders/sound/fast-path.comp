// A helper tells whether the wide load may be used.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Floats { float values[]; };
layout(buffer_reference, std430) buffer Vector { vec4 value; };
layout(binding = 0) buffer Io { uint64_t source; vec4 result; };
bool isAligned(uint64_t address, uint alignment) { return address % alignment == 0; }
vec4 load(uint64_t address) {
    if (isAligned(address, 16))
        return Vector(address).value;
    Floats floats = Floats(address);
    return vec4(floats.values[0], floats.values[1], floats.values[2], floats.values[3]);
}
void main() { result = load(source + gl_GlobalInvocationID.x * 12); }
