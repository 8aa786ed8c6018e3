// A scan doubles its step, in a workgroup of one row.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Pair { uvec2 v; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Quad { uvec4 v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
void main() {
    uint lane = gl_LocalInvocationID.x;
    for (uint step = 2; step <= 64; step *= 2) {
        if (lane % step == 0) Pair(dst + lane * 4).v += Pair(dst + (lane + step) * 4).v;
        Pair(src + lane * step * 4).v = uvec2(0);
    }
    Quad(dst + gl_LocalInvocationID.y * 4 + gl_LocalInvocationID.x * 16).v = uvec4(0);
}
