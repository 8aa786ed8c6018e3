// Each install must give the hover on `place`, the warnings on the cast and both host structs, and glslang's error.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require

layout(buffer_reference, std430) buffer Node { uint kind; vec3 place; };
layout(buffer_reference, scalar) buffer Lamp { uint kind; vec3 place; vec3 glow; };
layout(push_constant) uniform Arguments { Node node; };

void main() {
    Lamp(node).glow = vec3(1.0);
    missing = 1;
}

layout(binding = 0) uniform Weather { float haze; vec3 wind; float rain; };
layout(binding = 1) uniform Tide { float height; vec3 current; float foam; };

vec3 drift() { return haze * wind + height * current; }
