// A wrapper made by a macro keeps the default alignment over 20-byte vertices.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#define POINTER(T) layout(buffer_reference, scalar) buffer T##Ptr { T value; }
#define deref(pointer) (pointer).value
struct Vertex { vec3 position; vec2 uv; };
POINTER(Vertex);
layout(push_constant) uniform Args { VertexPtr vertices; } args;
void main() {
    deref(args.vertices + gl_GlobalInvocationID.x).uv = vec2(0.0);  // expect: reference-stride-padded +fix
}
