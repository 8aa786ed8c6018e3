// Atomic counters hand out words, a record at a time.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Pair { uvec2 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Fragment { uint next; float depth; uint color; };
void main() {
    uint slot = atomicAdd(Word(src).v, 3);
    Fragment fragment = Fragment(dst + slot * 4);
    fragment.next = atomicExchange(Word(src + 4 + 4 * gl_GlobalInvocationID.x).v, slot);
    uint pair = atomicAdd(Word(src + 8).v, 2);
    Pair(dst + pair * 4).v = uvec2(0);
}
