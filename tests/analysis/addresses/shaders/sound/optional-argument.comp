// A null argument is checked before it is used.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Statistics { uint visited; };
const uint64_t noStatistics = 0ul;
void count(Statistics statistics) {
    if (uint64_t(statistics) == 0ul)
        return;
    statistics.visited += 1;
}
void main() { count(Statistics(noStatistics)); }
