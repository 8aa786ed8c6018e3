// Optional words keep a command aligned in every mode.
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
void main() {
    uint64_t cursor = dst + gl_GlobalInvocationID.x * 64;
    Word(cursor).v = mode; cursor += 4;
    if (mode != 0) { Word(cursor).v = count; cursor += 4; }
    if (mode == 2) { Pair(cursor).v = uvec2(0); cursor += 8; }
    if (mode == 0) cursor += 4;
    Pair(cursor).v = uvec2(1);
}
