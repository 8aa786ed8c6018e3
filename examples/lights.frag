#version 460
#include "lights.h"

layout(location = 0) out vec4 pixel;

layout(std430, set = 0, binding = 0) readonly buffer Lights { Light lights[]; };

void main() {
    pixel = vec4(lights[0].colour, lights[0].range);
}
