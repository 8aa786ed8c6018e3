// An allocator rounds each block up to the alignment that it is asked for.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
uint64_t allocate(uint size, uint alignment) {
    uint64_t start = dst + atomicAdd(Word(src).v, size + alignment - 1);
    uint64_t rest = start % alignment;
    if (rest != 0) start += alignment - rest;
    return start;
}
void main() {
    Word(allocate(12, 4)).v = 1;
    Quad(allocate(count * 16, 16)).v = uvec4(0);
}
