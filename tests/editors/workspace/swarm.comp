#version 460
#include "mote.h"

layout(std430, binding = 0) buffer Swarm {
    uint alive;
    vec3 centre;
    Mote motes[];
} swarm;

void main() {
    swarm.motes[2].drift = swarm.centre;
}
