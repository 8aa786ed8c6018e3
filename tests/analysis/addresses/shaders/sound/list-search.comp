// Null stands for "not yet", and is replaced in a loop or through a parameter.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; uint key; };
layout(push_constant) uniform Args { Node head; uint wanted; };
#define NULL Node(0ul)
bool find(uint key, out Node found) {
    for (found = head; uint64_t(found) != 0; found = found.next) {
        if (found.key == key)
            return true;
    }
    return false;
}
void main() {
    Node previous = NULL;
    for (Node node = head; uint64_t(node) != 0; node = node.next) {
        if (node.key == wanted)
            previous.next = node.next;
        previous = node;
    }
    Node match = NULL;
    if (find(wanted, match))
        match.key = 0;
}
