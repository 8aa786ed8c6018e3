// Nodes of several kinds, cast through references. This compiles, and `Lamp` reads the wrong bytes. Hover the casts.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require

layout(buffer_reference, std430) buffer Node { uint kind; vec3 place; };
layout(buffer_reference, std430) buffer Ball { uint kind; vec3 place; float radius; };
layout(buffer_reference, scalar) buffer Lamp { uint kind; vec3 place; vec3 glow; };

layout(push_constant) uniform Arguments { Node node; };

void main() {
    if (node.kind == 0) {
        Ball(node).radius *= 2.0;
    } else {
        Lamp(node).glow = vec3(1.0);
    }
}
