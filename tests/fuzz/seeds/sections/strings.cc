// Raw and ordinary strings, one of them with two stages.
const char* vertexSource = R"glsl(#version 450
layout(binding = 0) uniform Camera { float zoom; mat3 turn; } camera;
void main() { gl_Position = vec4(camera.turn[0] * camera.zoom, 1); }
)glsl";

const char quote = '"';
const char* fragmentSource = "#version 330 core\n"
                             "layout(std140) uniform Ink { float weight; vec3 hue; };\n" /* between */
                             "out vec4 tone;\n"
                             "void main() { tone = vec4(hue, weight); }\n";

const char* both = R"(#type vertex
#version 450
void main() { gl_Position = vec4(0); }
#type fragment
#version 450
void main() {}
)";

Shader blur("screen.vert", "blur.frag");
