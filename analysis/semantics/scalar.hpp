#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace glslayout {

enum class ScalarClass : std::uint8_t { Bool, Signed, Unsigned, Float };

/// The GLSL names of a scalar type and of its vectors and matrices. `matrix` is empty if it has no matrices.
struct ScalarNames {
    std::string_view scalar;
    std::string_view vector;
    std::string_view matrix;
};

/// There is one object for each scalar type, so they compare by address.
struct Scalar {
    ScalarNames names;
    ScalarClass kind;
    /// Its size in a block, in bytes.
    std::uint32_t size;
    ScalarNames aliases;

    bool isInteger() const { return kind == ScalarClass::Signed || kind == ScalarClass::Unsigned; }
    bool isFloat() const { return kind == ScalarClass::Float; }
};

inline constexpr auto scalars = std::to_array<Scalar>({
    {{"bool", "bvec"}, ScalarClass::Bool, 4},
    {{"int8_t", "i8vec"}, ScalarClass::Signed, 1},
    {{"uint8_t", "u8vec"}, ScalarClass::Unsigned, 1},
    {{"int16_t", "i16vec"}, ScalarClass::Signed, 2},
    {{"uint16_t", "u16vec"}, ScalarClass::Unsigned, 2},
    {{"int", "ivec"}, ScalarClass::Signed, 4, {"int32_t", "i32vec"}},
    {{"uint", "uvec"}, ScalarClass::Unsigned, 4, {"uint32_t", "u32vec"}},
    {{"int64_t", "i64vec"}, ScalarClass::Signed, 8},
    {{"uint64_t", "u64vec"}, ScalarClass::Unsigned, 8},
    {{"float16_t", "f16vec", "f16mat"}, ScalarClass::Float, 2},
    {{"float", "vec", "mat"}, ScalarClass::Float, 4, {"float32_t", "f32vec", "f32mat"}},
    {{"double", "dvec", "dmat"}, ScalarClass::Float, 8, {"float64_t", "f64vec", "f64mat"}},
    {{"bfloat16_t", "bf16vec"}, ScalarClass::Float, 2},
    {{"floate5m2_t", "fe5m2vec"}, ScalarClass::Float, 1},
    {{"floate4m3_t", "fe4m3vec"}, ScalarClass::Float, 1},
    {{"floatue8m0_t", "fue8m0vec"}, ScalarClass::Float, 1},
    {{"floatmxint8_t", "fmxint8vec"}, ScalarClass::Float, 1},
});

/// A name that is not in the table does not compile.
consteval const Scalar& scalarNamed(std::string_view name) {
    std::size_t index = 0;
    while (scalars.at(index).names.scalar != name)
        ++index;
    return scalars[index];
}

} // namespace glslayout
