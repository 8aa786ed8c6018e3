// A free block is read, and then rewritten as a used one.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference) buffer FreeBlock;
layout(buffer_reference, std430) buffer FreeBlock { FreeBlock next; uint size; };
layout(buffer_reference, std430) buffer UsedBlock { uint size; uint owner; uint words[]; };
layout(buffer_reference, std430) buffer Heap { FreeBlock first; };
void main() {
    FreeBlock block = Heap(src).first;
    uint size = block.size;
    Heap(src).first = block.next;
    UsedBlock used = UsedBlock(block);
    used.size = size;
    used.owner = gl_GlobalInvocationID.x;
}
