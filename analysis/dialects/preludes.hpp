#pragma once

// The names that engines document as built in. Where a macro's value varies, it is a usual one.

#include <string_view>

namespace glslayout::preludes {

constexpr std::string_view sokol = "#define SOKOL_GLSL 1\n";

/// RetroArch passes each `#pragma parameter` as a uniform. Its drivers take a continued line in any version.
constexpr std::string_view retroarchGlsl = R"(#extension GL_ARB_shading_language_420pack : enable
#define PARAMETER_UNIFORM
)";

/// The loaders run a C preprocessor first, so a line may be continued in any version.
constexpr std::string_view minecraft = R"(#extension GL_ARB_shading_language_420pack : enable
#define MC_VERSION 12101
#define MC_GL_VERSION 460
#define MC_GLSL_VERSION 460
#define MC_RENDER_QUALITY 1.0
#define MC_SHADOW_QUALITY 1.0
#define MC_HAND_DEPTH 0.125
#define MC_MIPMAP_LEVEL 4
#define MC_NORMAL_MAP
#define MC_SPECULAR_MAP
#define MC_RENDER_STAGE_NONE 0
#define MC_RENDER_STAGE_SKY 1
#define MC_RENDER_STAGE_SUNSET 2
#define MC_RENDER_STAGE_CUSTOM_SKY 3
#define MC_RENDER_STAGE_SUN 4
#define MC_RENDER_STAGE_MOON 5
#define MC_RENDER_STAGE_STARS 6
#define MC_RENDER_STAGE_VOID 7
#define MC_RENDER_STAGE_TERRAIN_SOLID 8
#define MC_RENDER_STAGE_TERRAIN_CUTOUT_MIPPED 9
#define MC_RENDER_STAGE_TERRAIN_CUTOUT 10
#define MC_RENDER_STAGE_ENTITIES 11
#define MC_RENDER_STAGE_BLOCK_ENTITIES 12
#define MC_RENDER_STAGE_DESTROY 13
#define MC_RENDER_STAGE_OUTLINE 14
#define MC_RENDER_STAGE_DEBUG 15
#define MC_RENDER_STAGE_HAND_SOLID 16
#define MC_RENDER_STAGE_TERRAIN_TRANSLUCENT 17
#define MC_RENDER_STAGE_TRIPWIRE 18
#define MC_RENDER_STAGE_PARTICLES 19
#define MC_RENDER_STAGE_CLOUDS 20
#define MC_RENDER_STAGE_RAIN_SNOW 21
#define MC_RENDER_STAGE_WORLD_BORDER 22
#define MC_RENDER_STAGE_HAND_TRANSLUCENT 23
#define DH_BLOCK_UNKNOWN 0
#define DH_BLOCK_LEAVES 1
#define DH_BLOCK_STONE 2
#define DH_BLOCK_WOOD 3
#define DH_BLOCK_METAL 4
#define DH_BLOCK_DIRT 5
#define DH_BLOCK_LAVA 6
#define DH_BLOCK_DEEPSLATE 7
#define DH_BLOCK_SNOW 8
#define DH_BLOCK_SAND 9
#define DH_BLOCK_TERRACOTTA 10
#define DH_BLOCK_NETHER_STONE 11
#define DH_BLOCK_WATER 12
#define DH_BLOCK_GRASS 13
#define DH_BLOCK_AIR 14
#define DH_BLOCK_ILLUMINATED 15
#define IS_IRIS
#define IRIS_VERSION 10800
int dhMaterialId;
)";

/// The loaders declare the inputs of the core profile for a shader that uses them and does not. Iris renames the
/// functions of `GL_EXT_gpu_shader4`.
constexpr std::string_view minecraftStandIns = R"(vec3 vaPosition;
vec4 vaColor;
vec2 vaUV0;
ivec2 vaUV1;
ivec2 vaUV2;
vec3 vaNormal;
mat4 modelViewMatrix;
mat4 modelViewMatrixInverse;
mat4 projectionMatrix;
mat4 projectionMatrixInverse;
mat3 normalMatrix;
mat4 textureMatrix;
#define texelFetch2D texelFetch
#define texelFetch3D texelFetch
#define textureSize2D textureSize
#define texture2DGrad textureGrad
#define texture2DGradARB textureGrad
#define texture3DGrad textureGrad
)";

constexpr std::string_view shadertoy = R"(#define HW_PERFORMANCE 1
precision highp float;
precision highp int;
precision mediump sampler3D;
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform sampler2D iChannel0;
uniform sampler2D iChannel1;
uniform sampler2D iChannel2;
uniform sampler2D iChannel3;
)";

/// three.js compiles all shaders as ES 300, and renames what ES 100 spells otherwise.
constexpr std::string_view three = R"(#define texture2D texture
#define textureCube texture
#define texture2DProj textureProj
#define texture2DLodEXT textureLod
#define textureCubeLodEXT textureLod
#define texture2DGradEXT textureGrad
precision highp float;
precision highp int;
precision highp sampler3D;
precision highp sampler2DArray;
precision highp sampler2DShadow;
precision highp isampler2D;
precision highp usampler2D;
uniform mat4 viewMatrix;
uniform vec3 cameraPosition;
uniform bool isOrthographic;
)";

constexpr std::string_view threeVertex = R"(#define attribute in
#define varying out
uniform mat4 modelMatrix;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform mat3 normalMatrix;
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec2 uv1;
in vec4 tangent;
in vec3 color;
in mat4 instanceMatrix;
in vec3 instanceColor;
in vec4 skinIndex;
in vec4 skinWeight;
)";

/// The colour is no output here, so that a shader may declare outputs of its own.
constexpr std::string_view threeFragment = R"(#define varying in
#define gl_FragColor pc_fragColor
#define gl_FragDepthEXT gl_FragDepth
vec4 pc_fragColor;
vec4 linearToOutputTexel(vec4);
vec3 toneMapping(vec3);
float luminance(vec3);
)";

/// The types of a device without 16-bit floats. The functions have the right types, and need not do the right thing.
constexpr std::string_view ncnnStandIns = R"(#define sfp float
#define sfpvec2 vec2
#define sfpvec4 vec4
#define sfpvec8 mat2x4
#define sfpmat4 mat4
#define afp float
#define afpvec2 vec2
#define afpvec4 vec4
#define afpvec8 mat2x4
#define afpmat4 mat4
#define lfp float
#define lfpvec4 vec4
#define sint8 int
#define sint8vec4 int
#define aint8 int
#define aint8vec4 ivec4
#define sint16 int
#define sint16vec4 ivec4
#define lint16 int
#define lint16vec4 ivec4
#define aint16 int
#define aint16vec4 ivec4
#define buffer_ld1(from, at) from[at]
#define buffer_st1(to, at, value) { to[at] = value; }
#define buffer_cp1(to, at, from, source) { to[at] = from[source]; }
#define buffer_ld2(from, at) from[at]
#define buffer_st2(to, at, value) { to[at] = value; }
#define buffer_cp2(to, at, from, source) { to[at] = from[source]; }
#define buffer_ld4(from, at) from[at]
#define buffer_st4(to, at, value) { to[at] = value; }
#define buffer_cp4(to, at, from, source) { to[at] = from[source]; }
#define buffer_ld8(from, at) from[at]
#define buffer_st8(to, at, value) { to[at] = value; }
#define buffer_cp8(to, at, from, source) { to[at] = from[source]; }
#define buffer_sm1(from, at) from[at]
#define buffer_sm4(from, at) from[at]
#define buffer_cp1to4(to, at, from, sources) { to[at] = vec4(from[(sources).x]); }
#define buffer_cp4to1(to, ats, from, source) { to[(ats).x] = from[source].x; }
#define i8buffer_ld1(from, at) from[at]
#define i8buffer_ld4(from, at) ivec4(from[at])
#define i8buffer_sm4(from, at) from[at]
#define i8buffer_st1(to, at, value) { to[at] = int(value); }
#define i8buffer_st4(to, at, value) { to[at] = ivec4(value).x; }
#define i8buffer_cp1(to, at, from, source) { to[at] = from[source]; }
#define i8buffer_cp4(to, at, from, source) { to[at] = from[source]; }
#define i8buffer_cp1to4(to, at, from, sources) { to[at] = from[(sources).x]; }
#define i8buffer_cp4to1(to, ats, from, source) { to[(ats).x] = from[source]; }
#define i16buffer_ld1(from, at) from[at]
#define i16buffer_ld2(from, at) ivec2(from[at])
#define i16buffer_ld4(from, at) from[at]
#define i16buffer_sm4(from, at) from[at]
#define i16buffer_st1(to, at, value) { to[at] = int(value); }
#define i16buffer_st2(to, at, value) { to[at] = ivec2(value).x; }
#define i16buffer_st4(to, at, value) { to[at] = ivec4(value); }
#define lfp2afp(value) (value)
#define lfp2afpvec4(value) (value)
#define afp2lfp(value) (value)
#define afp2lfpvec4(value) (value)
#define sfp2afpmat4(value) (value)
#define afp2sfpmat4(value) (value)
#define lint162aint16(value) (value)
#define lint162aint16vec4(value) (value)
#define unpackInt4x8(value) ivec4(value)
#define packInt4x8(value) ivec4(value).x
#define unpackInt2x16(value) ivec2(value)
#define packInt2x16(value) ivec2(value).x
#define float2int8(value) int(value)
#define float2int8vec4(value) ivec4(value)
#define psc(name) (name != 0 ? name : p.name)
)";

} // namespace glslayout::preludes
