// The lowest bit of a link marks a deleted node.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, std430, buffer_reference_align = 16) buffer Node { uint64_t next; uint key; };
void main() {
    uint64_t link = src | 1;
    while (link > 1) {
        bool marked = (link & 1) != 0;
        Node node = Node(marked ? link - 1 : link);
        if (node.key == count) node.next |= 1;
        link = node.next;
    }
}
