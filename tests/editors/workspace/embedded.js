export const outside = { first: 1, second: 2 };

export const größe = `#version 300 es
precision highp float;
layout(std140) uniform Haze {
    float density;
    vec3 tint;
} haze;
out vec4 tone;
void main() { tone = vec4(haze.tint, densty); }
`;
