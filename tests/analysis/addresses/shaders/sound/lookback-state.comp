// Loops end just where their address is aligned.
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
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer State { uint64_t bits; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Fields { uint sum; uint flag; };
void main() {
    uint64_t at = src + gl_WorkGroupID.x * 8;
    State(at).bits = 0;
    uint size = 4;
    do { size += 4; } while (size % 16 != 0);
    Quad(dst + size).v = uvec4(Fields(at).flag);
    uint64_t cursor = dst + 4;
    for (int i = 0; i < 3; ++i) { Word(cursor).v = 0; cursor += 4; }
    Quad(cursor).v = uvec4(0);
}
