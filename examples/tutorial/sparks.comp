// Moves the sparks that upload.c writes. docs/tutorial.md finds out why they fly off in the wrong directions.
#version 460

layout(local_size_x = 64) in;

struct Spark {
    vec3 position;
    vec3 velocity;
};

layout(std430, binding = 0) buffer Sparks { Spark sparks[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i < sparks.length())
        sparks[i].position += sparks[i].velocity;
}
