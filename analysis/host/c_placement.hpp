#pragma once

// Where a C compiler puts a shader's struct, if vectors and matrices are plain arrays of their scalars.

#include "analysis/host/strides.hpp"
#include "analysis/layout/shape.hpp"

namespace glslayout {

/// The first thing that C and the shader disagree on.
struct CDifference {
    enum class Kind : std::uint8_t {
        Offset,
        Size,
        /// The members agree, but an array of the struct has another stride. `member` is the last member.
        Stride,
        /// The difference lies inside the member's struct type, and `inShader` and `inC` are unused.
        Inside,
    };

    Kind kind = Kind::Offset;
    const MemberLayout* member = nullptr;
    std::uint64_t inShader = 0;
    std::uint64_t inC = 0;
};

/// A clause such as "`drift` is at offset 16 under std430, but at 12 in C".
std::string describe(const CDifference& difference, Packing packing);

class CPlacement {
public:
    explicit CPlacement(const Unit& unit) : strides_(arrayStrides(unit)) {}

    /// Nothing if C places a struct just as this layout does. The layout must have no unknown number.
    std::optional<CDifference> compare(const RecordLayout& layout);

private:
    struct Placed {
        Shape shape;
        std::uint64_t alignment = 1;
    };

    Placed place(const Shape& inShader);

    Strides strides_;
    Shapes shapes_;
    std::unordered_map<const MemberShape*, Placed> structs_;
};

} // namespace glslayout
