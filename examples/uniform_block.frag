// std140 pads more than it seems to. Hover `sun`, `weights` and `turn`.
#version 460

layout(location = 0) out vec4 pixel;

layout(std140, set = 0, binding = 0) uniform Sky {
    float haze;
    vec3 sun;         // a vec3 aligns to 16, which leaves a hole before it
    float exposure;   // but a scalar fits in behind it
    float weights[4]; // each element takes 16 bytes
    mat3 turn;        // and so does each column
} sky;

void main() {
    pixel = vec4(sky.turn * sky.sun * sky.exposure * sky.weights[2], sky.haze);
}
