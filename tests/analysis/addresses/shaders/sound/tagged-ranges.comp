// Ranges of a tag pick the variant.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Word { uint v; };
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference, std430) buffer Point { uint kind; float range; vec3 color; };
layout(buffer_reference, std430) buffer Spot { uint kind; float inner; float outer; float range; vec3 color; };
void main() {
    Point point = Point(src); Spot spot = Spot(src);
    uint kind = point.kind; float range = 0;
    if (kind < 2) range = point.range;
    if (kind >= 4) range = spot.range;
    Word(dst).v = uint(range);
}
