// Subgroups clear a histogram, and keys have a specialized width.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Pair { uvec2 v; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(constant_id = 0) const uint KEY_WORDS = 1;
void main() {
    uint64_t key = src + gl_GlobalInvocationID.x * KEY_WORDS * 4;
    uint digit = KEY_WORDS > 1 ? Pair(key).v.y : Word(key).v;
    atomicAdd(Word(dst + mode * 1024 + bitfieldExtract(digit, 8, 8) * 4).v, 1);
    Quad(dst + (gl_LocalInvocationIndex - gl_SubgroupInvocationID) * 4).v = uvec4(0);
    Quad(dst + gl_SubgroupID * gl_SubgroupSize * 4).v = uvec4(0);
}
