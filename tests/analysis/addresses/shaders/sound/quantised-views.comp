// One block is read as bytes, halves and words.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

struct Block { f16vec2 scales; uint8_t codes[12]; };
struct Block16 { f16vec2 scales; uint16_t codes[6]; };
struct Block32 { f16vec2 scales; uvec3 codes; };
#define VIEW(T) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer T##Ref { T block; }
VIEW(Block);
VIEW(Block16);
VIEW(Block32);
layout(binding = 0) buffer Io { BlockRef blocks; uint result; };
uint decode(const in BlockRef narrow) { return Block16Ref(narrow).block.codes[1] + Block32Ref(narrow).block.codes.z; }
void main() { result = decode(blocks[gl_GlobalInvocationID.x]); }
