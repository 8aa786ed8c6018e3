// Slots come from an atomic counter, and are 12 bytes apart.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

struct Hit { uint ray; uint primitive; float distance; };
layout(buffer_reference, scalar) buffer HitPtr { Hit value; };
layout(binding = 0) buffer Queue { uint64_t hits; uint count; } queue;
uint64_t slotAddress;
void reserve() { slotAddress = queue.hits + atomicAdd(queue.count, 1) * 12; }
void main() {
    reserve();
    HitPtr(slotAddress).value = Hit(0, 1, 2.0);  // expect: misaligned-reference +fix
}
