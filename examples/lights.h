// Shared between GLSL and C++. Open it by itself: it is read through lights.frag, which gives it its packing.
#ifndef LIGHTS_H
#define LIGHTS_H

#ifdef __cplusplus
struct vec3 { float x, y, z; };
#endif

struct Light {
    float range;
    vec3 colour; // at 4 in C++, and at 16 under std430
};

#endif
