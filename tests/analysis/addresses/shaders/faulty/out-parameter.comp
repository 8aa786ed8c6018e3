// A helper hands back the address of a payload behind an 8-byte key.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference, std430) buffer Payload { uvec4 words; };
layout(push_constant) uniform Args { uint64_t table; };
void locate(uint slot, out uint64_t key, out uint64_t payload) {
    key = table + (uint64_t(slot) << 5);
    payload = key + 8;
}
void main() {
    uint64_t key, payload;
    locate(gl_GlobalInvocationID.x, key, payload);
    Payload(key).words = uvec4(0);
    Payload(payload).words = uvec4(0);  // expect: misaligned-reference +fix
}
