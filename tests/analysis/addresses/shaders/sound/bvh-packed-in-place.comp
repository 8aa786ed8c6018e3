// A node is packed in place, with its members in another order.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer IrNode { vec3 lo; vec3 hi; uint children[2]; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer PackedNode { uint children[2]; f16vec3 lo; f16vec3 hi; };
void main() {
    IrNode node = IrNode(src + gl_GlobalInvocationID.x * 32);
    vec3 lo = node.lo, hi = node.hi;
    uint children[2] = node.children;
    PackedNode encoded = PackedNode(node);
    encoded.children = children; encoded.lo = f16vec3(lo); encoded.hi = f16vec3(hi);
}
