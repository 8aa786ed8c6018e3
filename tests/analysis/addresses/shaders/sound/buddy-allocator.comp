// Buddies differ in one bit, which is never below the smallest block.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
void main() {
    uint block = gl_GlobalInvocationID.x * 1024;
    for (uint size = 512; size >= 16; size >>= 1) Quad(dst + (block ^ size)).v = uvec4(size);
    for (uint level = 4; level < 10; ++level) Quad(src + block + (1u << level)).v = uvec4(level);
}
