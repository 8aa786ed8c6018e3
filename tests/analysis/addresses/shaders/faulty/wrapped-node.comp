// The box node repeats the common node's members in another order.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#define TYPE(T) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer T##_ref { T value; }
#define REF(T) T##_ref
struct node { vec3 low; vec3 high; float cost; };
struct box_node { vec3 low; float cost; vec3 high; uint children[2]; };
TYPE(node);
TYPE(box_node);
layout(push_constant) uniform Args { uint64_t tree; uint offset; };
void main() {
    if (REF(node)(tree + offset).value.cost > 0.0)
        REF(box_node)(tree + offset).value.children[0] = 0;  // expect: cast-head-mismatch
}
