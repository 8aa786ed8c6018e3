// The address is split into halves and joined again.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference_uvec2 : require

layout(buffer_reference, std430) buffer Bounds { vec4 sphere; };
layout(push_constant) uniform Args { uvec2 meshlets; };
void main() {
    uint64_t address = packUint2x32(meshlets) + gl_WorkGroupID.x * 24;
    uvec2 halves = unpackUint2x32(address);
    Bounds(halves).sphere = vec4(0.0);  // expect: misaligned-reference +fix
}
