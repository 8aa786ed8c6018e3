// One path skips a count of four bytes.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Transform { mat4 matrix; };
layout(push_constant) uniform Args { uint64_t block; uint hasCount; };
void main() {
    uint64_t at = block;
    if (hasCount > 0)
        at += 4;
    Transform(at).matrix = mat4(1.0);  // expect: misaligned-reference +fix
}
