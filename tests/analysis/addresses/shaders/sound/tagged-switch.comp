// Early returns in both arms leave one variant.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, std430) buffer Shape { uint kind; };
layout(buffer_reference, std430) buffer Sphere { uint kind; float radius; vec3 center; };
layout(buffer_reference, std430) buffer Capsule { uint kind; vec3 center; vec3 axis; float radius; };
float extent(Shape shape) {
    Sphere sphere = Sphere(shape); Capsule capsule = Capsule(shape);
    if (shape.kind < 2) { if (shape.kind == 0) return 0; return sphere.radius; }
    else { if (shape.kind > 2) return 1; }
    return capsule.radius;
}
void main() { Word(dst).v = uint(extent(Shape(src))); }
