// The records start behind a header of 12 bytes.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#define SIZEOF(T) uint64_t(T(0ul) + 1)
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Header { uvec3 extent; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Stamp { uint64_t ticks; };
layout(push_constant) uniform Args { uint64_t log; };
void main() {
    Stamp stamps = Stamp(log + SIZEOF(Header));  // expect: misaligned-reference
    stamps[gl_GlobalInvocationID.x].ticks = 0ul;
}
