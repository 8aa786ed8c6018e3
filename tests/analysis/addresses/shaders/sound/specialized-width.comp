// The host specializes the width to suit the type.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(constant_id = 0) const uint WIDTH = 1;
layout(constant_id = 1) const uint HEADER_BYTES = 4;
layout(buffer_reference, std430) buffer Vector { vec4 value; };
layout(push_constant) uniform Args { uint64_t tensor; };
void main() { Vector(tensor + HEADER_BYTES + gl_GlobalInvocationID.x * WIDTH * 4).value = vec4(0.0); }
