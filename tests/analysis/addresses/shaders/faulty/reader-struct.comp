// A cursor in a struct is advanced through an inout parameter.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Word { uint value; };
layout(buffer_reference, std430) buffer Quad { uvec4 value; };
struct Reader { uint64_t at; uint taken; };
uint takeWord(inout Reader reader) {
    uint word = Word(reader.at).value;
    reader.at += 4;
    reader.taken++;
    return word;
}
uvec4 takeQuad(inout Reader reader) {
    uvec4 quad = Quad(reader.at).value;  // expect: misaligned-reference +fix
    reader.at += 16;
    return quad;
}
layout(binding = 0) buffer Io { uint64_t stream; uint opcode; uvec4 operands; };
void main() {
    Reader reader = Reader(stream, 0);
    opcode = takeWord(reader);
    operands = takeQuad(reader);
}
