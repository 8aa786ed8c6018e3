// The low bits of a child ID tell which type its node has.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, scalar, buffer_reference_align = 64) buffer Box { uint children[4]; vec3 lo; vec3 hi; uint flags; };
layout(buffer_reference, scalar, buffer_reference_align = 64) buffer Triangle { vec3 corners[3]; uint id; uint flags; };
void main() {
    uint stack[16]; uint top = 0; stack[top++] = 5;
    while (top > 0) {
        uint id = stack[--top];
        uint64_t node = src + (uint64_t(id & ~7u) << 3);
        if ((id & 7) == 5) { for (int i = 0; i < 4; ++i) if (Box(node).flags != 0) stack[top++] = Box(node).children[i]; continue; }
        Word(dst).v += Triangle(node).id + Triangle(node).flags;
    }
}
