// Without 64-bit integers, offsets are added with a carry.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference_uvec2 : require

layout(buffer_reference, std430) buffer Record { uvec4 words; };
layout(push_constant) uniform Args { uvec2 records; uint skip; };
uvec2 advance(uvec2 address, uint bytes) {
    uint carry;
    address.x = uaddCarry(address.x, bytes, carry);
    address.y += carry;
    return address;
}
void main() { Record(advance(advance(records, skip), gl_GlobalInvocationID.x * 16)).words = uvec4(0); }
