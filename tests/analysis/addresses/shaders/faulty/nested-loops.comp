// A running address through the rows and columns of a tile.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) writeonly buffer Texel { uint rgba; };
layout(push_constant) uniform Args { uint64_t image; uvec2 size; } args;
void main() {
    uint64_t at = args.image;
    for (uint y = 0; y < args.size.y; ++y) {
        for (uint x = 0; x < args.size.x; ++x) {
            Texel(at).rgba = x ^ y;  // expect: misaligned-reference +fix
            at += 4;
        }
    }
}
