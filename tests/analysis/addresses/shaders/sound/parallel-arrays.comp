// The sizes of two arrays add up to a multiple of 16.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Header { uint count; };
layout(buffer_reference, std430) buffer Colour { vec4 rgba; };
layout(push_constant) uniform Args { uint64_t cloud; };
void main() {
    Header header = Header(cloud);
    uint64_t positions = cloud + 16;
    uint64_t radii = positions + header.count * 12;
    uint64_t colours = radii + header.count * 4;
    Colour(colours)[gl_GlobalInvocationID.x].rgba = vec4(1.0);
}
