#version 460

layout(binding = 0) uniform View {
    mat4 toClip;
    vec4 eye;
    float exposure;
    float gamma;
} view;
layout(location = 0) out vec4 tone;

void main() {
    tone = pow(view.eye * view.exposure, vec4(view.gamma));
}
