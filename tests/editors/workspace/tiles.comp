#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require

struct Tile {
    float16_t corner[3];
    uint8_t lod;
    uint8_t layerCount;
    uint neighbourVisibilityMask;
    float16_t roughness;
};
layout(std430, binding = 0) buffer Tiles { Tile tiles[]; };

void main() {
#ifdef WIDE
    int whenWide;
#else
    int whenSingle;
#endif
}
