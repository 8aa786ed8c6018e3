// A helper takes a plain address, which its caller made from a reference.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Light { uint kind; vec2 fade; vec3 colour; };
layout(buffer_reference, scalar) buffer Spot { uint kind; vec2 fade; vec3 colour; float cone; };
layout(push_constant) uniform Args { Light light; };
void narrow(uint64_t address) { Spot(address).cone *= 0.5; }  // expect: cast-head-mismatch +fix
void main() {
    if (light.kind == 2)
        narrow(uint64_t(light));
}
