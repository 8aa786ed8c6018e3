#[versions]

plain = "";
foggy = "#define FOG";

#[vertex]
#version 450
#VERSION_DEFINES
layout(push_constant, std430) uniform Placement { float scale; vec3 shift; } placement;
layout(location = 0) out vec2 uv;
void main() { uv = placement.shift.xy * placement.scale; }

#[fragment]
#version 450
#VERSION_DEFINES
layout(set = 0, binding = 0, std140) uniform Air {
    vec3 tint;
#ifdef FOG
    float density[2];
#endif
} air;
#GLOBALS
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 tone;
void main() {
#CODE : FRAGMENT
    tone = vec4(air.tint, uv.x);
}
