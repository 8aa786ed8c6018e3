// A node is cast directly to another variant, and only one of the two is read.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, std430) buffer Inner { uint kind; uint left; uint right; uint parent; };
layout(buffer_reference, std430) buffer Leaf { uint kind; uint primitive; uint parent; };
void main() {
    Inner node = Inner(src + gl_GlobalInvocationID.x * 16);
    Word(dst).v = node.kind == 0 ? node.parent : Leaf(node).parent;
}
