// The helper takes its parameter by value, so the caller's reference stays null.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Material { vec4 albedo; };
layout(push_constant) uniform Args { Material materials; };
void lookUp(uint index, Material found) { found = materials[index]; }
void main() {
    Material material = Material(uint64_t(0));
    lookUp(gl_GlobalInvocationID.x, material);
    material.albedo = vec4(1.0);  // expect: null-dereference
}
