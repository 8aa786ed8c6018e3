#version 460
#extension GL_GOOGLE_include_directive : require

#include "mote.glsl"

layout(local_size_x = 64) in;

layout(std430, binding = 0) buffer Swarm {
    uint alive;
    Mote motes[];
};

layout(push_constant) uniform Step {
    vec3 wind;
    float seconds;
};

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < alive)
        motes[i].place += (motes[i].drift + wind) * seconds;
}
