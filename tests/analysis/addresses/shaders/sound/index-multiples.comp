// The helper steps by floats, but each caller passes a multiple of four.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Vector { vec4 value; };
layout(local_size_x = 64) in;
layout(push_constant) uniform Args { uint64_t tensor; uint count; };
void clear(uint element) { Vector(tensor + element * 4).value = vec4(0.0); }
void main() {
    clear(gl_GlobalInvocationID.x * 4);
    for (uint i = gl_LocalInvocationID.x << 2; i < count; i += 4 * gl_WorkGroupSize.x)
        clear(i);
}
