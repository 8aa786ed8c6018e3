// One view of a vertex names the fourth components that the other packs.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
struct Vertex { vec4 position; vec4 normal; };
struct Corner { vec3 position; float u; vec3 normal; float v; };
layout(buffer_reference, std430) buffer Vertices { Vertex items[]; };
layout(buffer_reference, std430) buffer Corners { Corner items[]; };
void main() {
    Vertices vertices = Vertices(src);
    uint i = gl_GlobalInvocationID.x;
    Word(dst).v = uint(vertices.items[i].position.x + Corners(vertices).items[i].position.y + Corners(vertices).items[i].u);
}
