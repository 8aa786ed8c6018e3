// A pasted type promises 16, and the index macro steps by the size of another.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#define DECLARE(T, A) layout(buffer_reference, scalar, buffer_reference_align = A) buffer T##_ref { T value; }
#define REF(T) T##_ref
#define SIZEOF(T) uint(uint64_t(REF(T)(uint64_t(0)) + 1))
#define INDEX(T, base, i) (uint64_t(base) + (i) * SIZEOF(T))
DECLARE(vec3, 4);
DECLARE(vec4, 16);
layout(push_constant) uniform Args { uint64_t points; } args;
void main() {
    REF(vec4)(INDEX(vec3, args.points, gl_GlobalInvocationID.x)).value = vec4(0.0);  // expect: misaligned-reference +fix
}
