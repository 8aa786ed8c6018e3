// A counter ahead of 16-aligned records. Hover `motes`, and `drift` where it is used.
#version 460

layout(local_size_x = 64) in;

struct Mote {
    vec3 place;
    float age;
    vec3 drift;
};

layout(std430, set = 0, binding = 0) buffer Swarm {
    uint alive;
    Mote motes[];
};

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < alive) {
        motes[i].place += motes[i].drift;
    }
}
