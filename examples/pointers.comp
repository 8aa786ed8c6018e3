// Pointer arithmetic, twice bitten by the default `buffer_reference_align` of 16. Each warning has a quick fix.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(buffer_reference, scalar) buffer Vertex { vec3 place; };
layout(buffer_reference, std430) buffer Height { float value; };

layout(push_constant) uniform Arguments { Vertex vertices; uint64_t heights; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vertices[i].place.y = Height(heights + 4ul * i).value;
}
