// A list runs through the middle of its records.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(push_constant) uniform Push { uint64_t src; uint64_t dst; uint count; uint mode; };
layout(buffer_reference) buffer Link;
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Link { Link next; };
layout(buffer_reference, std430, buffer_reference_align = 16) buffer Light { vec4 color; float range; uint flags; Link next; };
void main() {
    for (Link link = Link(src).next; uint64_t(link) != 0; link = link.next) {
        Light light = Light(uint64_t(link) - 24);
        light.color *= light.range;
        Link(uint64_t(light) + 24).next = link.next;
    }
}
