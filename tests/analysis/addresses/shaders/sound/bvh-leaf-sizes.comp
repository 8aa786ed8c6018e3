// One mode picks both the size of a leaf and what is stored in it.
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
uint leafSize(uint kind) { switch (kind) { case 0: return 36; case 1: return 24; default: return 64; } }
void main() {
    uint64_t leaf = dst + leafSize(mode) * gl_GlobalInvocationID.x;
    if (mode == 0) { Word(leaf + 32).v = 0; return; }
    Pair(leaf + 16).v = uvec2(0);
    if (mode > 1) Quad(leaf + 48).v = uvec4(0);
}
