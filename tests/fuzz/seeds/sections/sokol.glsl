@module ripples
@ctype mat4 Matrix

@block shared_parts
struct Ripple { float age; vec2 centre; };
@end

@vs place
@include_block shared_parts
layout(binding = 0) uniform Camera { mat4 view; float time; };
layout(binding = 0) readonly buffer Pond { Ripple ripples[]; };
in vec4 corner;
out float height;
void main() { gl_Position = view * corner; height = ripples[0].age + time; }
@end

#pragma sokol @fs shade
in float height;
out vec4 tone;
void main() { tone = vec4(height); }
#pragma sokol @end

@program ripples place shade
