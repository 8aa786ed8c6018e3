// The stride and the type are chosen by the same condition.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 2) buffer Short { uint16_t value; };
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Long { uint value; };
layout(binding = 0) buffer Io { uint64_t indices; uint isShort; uint index; };
void main() {
    uint64_t at = indices + gl_GlobalInvocationID.x * (isShort > 0 ? 2 : 4);
    if (isShort > 0)
        index = Short(at).value;
    else
        index = Long(at).value;
}
