// Two views of an instance store its matrix in different orders.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430, row_major) buffer Placed { mat4 model; uint mesh; };
layout(buffer_reference, std430) buffer Moving { mat4 model; uint mesh; vec4 velocity; };
layout(push_constant) uniform Args { Placed placed; };
Moving asMoving(Placed instance) { return Moving(instance); }  // expect: cast-head-mismatch
void main() { asMoving(placed).velocity = vec4(0.0); }
