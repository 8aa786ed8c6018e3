#version 330
layout(std140) uniform Sun { float power; vec3 heading; };
#if defined(VERTEX)
out float light;
void main() { light = power; gl_Position = vec4(heading, 1); }
#elif defined(FRAGMENT)
in float light;
out vec4 tone;
void main() { tone = vec4(light); }
#endif
