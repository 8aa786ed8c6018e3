#include "analysis/clang/prelude.hpp"

namespace glslayout {

std::string_view clangPrelude() {
    // Constructors take anything, so that a field's initializer is no error.
    return R"(
#define GLSLAYOUT_INTEGERS \
    typedef __INT8_TYPE__ int8_t; typedef __INT16_TYPE__ int16_t; \
    typedef __INT32_TYPE__ int32_t; typedef __INT64_TYPE__ int64_t; \
    typedef __UINT8_TYPE__ uint8_t; typedef __UINT16_TYPE__ uint16_t; \
    typedef __UINT32_TYPE__ uint32_t; typedef __UINT64_TYPE__ uint64_t; \
    typedef __INTPTR_TYPE__ intptr_t; typedef __UINTPTR_TYPE__ uintptr_t; \
    typedef __SIZE_TYPE__ size_t; typedef __PTRDIFF_TYPE__ ptrdiff_t;
GLSLAYOUT_INTEGERS
#define UINT8_MAX __UINT8_MAX__
#define UINT16_MAX __UINT16_MAX__
#define INT32_MAX __INT32_MAX__
#define UINT32_MAX __UINT32_MAX__
#define UINT64_MAX __UINT64_MAX__
#define offsetof(type, member) __builtin_offsetof(type, member)

typedef float GLfloat; typedef double GLdouble; typedef int32_t GLint, GLsizei; typedef uint32_t GLuint, GLenum;
typedef int16_t GLshort; typedef uint16_t GLushort, GLhalf; typedef uint8_t GLubyte, GLboolean;
typedef int64_t GLint64; typedef uint64_t GLuint64;

typedef uint32_t VkBool32, VkFlags; typedef uint64_t VkDeviceAddress, VkDeviceSize;
typedef struct VkExtent2D { uint32_t width, height; } VkExtent2D;
typedef struct VkExtent3D { uint32_t width, height, depth; } VkExtent3D;
typedef struct VkOffset2D { int32_t x, y; } VkOffset2D;
typedef struct VkOffset3D { int32_t x, y, z; } VkOffset3D;
typedef struct VkTransformMatrixKHR { float matrix[3][4]; } VkTransformMatrixKHR;
typedef struct VkDispatchIndirectCommand { uint32_t x, y, z; } VkDispatchIndirectCommand;
typedef struct VkDrawIndirectCommand {
    uint32_t vertexCount, instanceCount, firstVertex, firstInstance;
} VkDrawIndirectCommand;
typedef struct VkDrawIndexedIndirectCommand {
    uint32_t indexCount, instanceCount, firstIndex; int32_t vertexOffset; uint32_t firstInstance;
} VkDrawIndexedIndirectCommand;

#ifndef __cplusplus
#if __STDC_VERSION__ < 202311L
#define bool _Bool
#define alignas _Alignas
#define static_assert _Static_assert
#endif
#else

namespace std {
GLSLAYOUT_INTEGERS
enum class byte : unsigned char {};
template <typename T, size_t N> struct array { T elements[N]; };
}

namespace glm {
GLSLAYOUT_INTEGERS
typedef int length_t;
typedef unsigned uint;
typedef int8_t i8, int8; typedef int16_t i16, int16; typedef int32_t i32, int32; typedef int64_t i64, int64;
typedef uint8_t u8, uint8; typedef uint16_t u16, uint16; typedef uint32_t u32, uint32; typedef uint64_t u64, uint64;
typedef float f32, float32; typedef double f64, float64;
enum qualifier {
    packed_highp, aligned_highp, highp = packed_highp, packed = packed_highp, aligned = aligned_highp,
#ifdef GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
    defaultp = aligned_highp
#else
    defaultp = packed_highp
#endif
};
#define GLSLAYOUT_VALUE(name, slots) \
    alignas(Q == aligned_highp ? slots * sizeof(T) : alignof(T)) T x; \
    name() = default; template <typename... A> constexpr name(const A&...);
template <int L, typename T, qualifier Q = defaultp> struct vec;
template <typename T, qualifier Q> struct vec<2, T, Q> { GLSLAYOUT_VALUE(vec, 2) T y; };
template <typename T, qualifier Q> struct vec<3, T, Q> { GLSLAYOUT_VALUE(vec, 4) T y, z; };
template <typename T, qualifier Q> struct vec<4, T, Q> { GLSLAYOUT_VALUE(vec, 4) T y, z, w; };
template <typename T, qualifier Q = defaultp> struct qua { GLSLAYOUT_VALUE(qua, 4) T y, z, w; };
template <int C, int R, typename T, qualifier Q = defaultp> struct mat {
    vec<R, T, Q> value[C];
    mat() = default; template <typename... A> constexpr mat(const A&...);
};
#define GLSLAYOUT_VECTORS(name, T, Q) \
    typedef vec<2, T, Q> name##2; typedef vec<3, T, Q> name##3; typedef vec<4, T, Q> name##4;
#define GLSLAYOUT_MATRICES(name, T, Q) \
    typedef mat<2, 2, T, Q> name##2, name##2x2; typedef mat<2, 3, T, Q> name##2x3; typedef mat<2, 4, T, Q> name##2x4; \
    typedef mat<3, 2, T, Q> name##3x2; typedef mat<3, 3, T, Q> name##3, name##3x3; typedef mat<3, 4, T, Q> name##3x4; \
    typedef mat<4, 2, T, Q> name##4x2; typedef mat<4, 3, T, Q> name##4x3; typedef mat<4, 4, T, Q> name##4, name##4x4;
GLSLAYOUT_VECTORS(vec, float, defaultp) GLSLAYOUT_VECTORS(dvec, double, defaultp)
GLSLAYOUT_VECTORS(ivec, int, defaultp) GLSLAYOUT_VECTORS(uvec, uint, defaultp) GLSLAYOUT_VECTORS(bvec, bool, defaultp)
GLSLAYOUT_VECTORS(i8vec, i8, defaultp) GLSLAYOUT_VECTORS(u8vec, u8, defaultp)
GLSLAYOUT_VECTORS(i16vec, i16, defaultp) GLSLAYOUT_VECTORS(u16vec, u16, defaultp)
GLSLAYOUT_VECTORS(i32vec, i32, defaultp) GLSLAYOUT_VECTORS(u32vec, u32, defaultp)
GLSLAYOUT_VECTORS(i64vec, i64, defaultp) GLSLAYOUT_VECTORS(u64vec, u64, defaultp)
GLSLAYOUT_VECTORS(f32vec, f32, defaultp) GLSLAYOUT_VECTORS(f64vec, f64, defaultp)
GLSLAYOUT_VECTORS(aligned_vec, float, aligned) GLSLAYOUT_VECTORS(packed_vec, float, packed)
GLSLAYOUT_VECTORS(aligned_ivec, int, aligned) GLSLAYOUT_VECTORS(aligned_uvec, uint, aligned)
GLSLAYOUT_MATRICES(mat, float, defaultp) GLSLAYOUT_MATRICES(dmat, double, defaultp)
GLSLAYOUT_MATRICES(aligned_mat, float, aligned)
typedef qua<float> quat; typedef qua<double> dquat;
}
#endif
)";
}

} // namespace glslayout
