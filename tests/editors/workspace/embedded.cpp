struct Outside { float first; vec3 second; };

const char* größe = R"(#version 300 es
precision highp float;
layout(std140) uniform Fog {
    float density;
    vec3 tint;
} fog;
out vec4 tone;
void main() { tone = vec4(fog.tint, densty); }
)";
