// The stride reaches the cast through two helpers.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Colour { vec4 rgba; };
layout(push_constant) uniform Args { uint64_t vertices; };
uint64_t element(uint64_t base, uint index, uint stride) { return base + uint64_t(index) * stride; }
vec4 fetch(uint64_t address) { return Colour(address).rgba; }  // expect: misaligned-reference +fix
layout(binding = 0) buffer Sink { vec4 sum; };
void main() {
    sum = fetch(element(vertices, gl_GlobalInvocationID.x, 32));
    sum += fetch(element(vertices, gl_GlobalInvocationID.x, 28));
}
