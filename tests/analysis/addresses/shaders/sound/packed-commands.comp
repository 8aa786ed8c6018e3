// Each command is four words and a quad, so the cursor stays aligned.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Word { uint value; };
layout(buffer_reference, std430) buffer Quad { uvec4 value; };
layout(push_constant) uniform Args { uint64_t stream; uint count; };
void emit(inout uint64_t at, uint word) {
    Word(at).value = word;
    at += 4;
}
void main() {
    uint64_t at = stream;
    for (uint command = 0; command < count; ++command) {
        for (uint i = 0; i < 4; ++i)
            emit(at, i);
        Quad(at).value = uvec4(command);
        at += 16;
    }
}
