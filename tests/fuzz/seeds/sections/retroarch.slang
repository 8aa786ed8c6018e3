#version 450
layout(push_constant) uniform Push { vec4 SourceSize; uint FrameCount; vec2 curve; } params;
#pragma parameter curve "Curve" 0.5 0.0 1.0 0.1
#pragma include_optional "extras.inc"
layout(std140, set = 0, binding = 0) uniform Frame { mat4 MVP; } frame;

#pragma stage vertex
layout(location = 0) in vec4 Position;
void main() { gl_Position = frame.MVP * Position; }

#pragma stage fragment
layout(location = 0) out vec4 tone;
void main() { tone = params.SourceSize; }
