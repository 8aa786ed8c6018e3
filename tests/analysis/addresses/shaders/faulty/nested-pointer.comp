// A wrapper of alignment 4 holds a struct that holds a reference.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#define POINTER(T) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer T##Ptr { T value; }
POINTER(float);
struct Mesh { uint count; floatPtr weights; };
POINTER(Mesh);  // expect: reference-align-too-small
layout(push_constant) uniform Args { MeshPtr mesh; };
void main() { mesh.value.weights.value = 1.0; }
