#pragma once

// Which differences between a block and a host struct make the GPU read other bytes than the host wrote.

#include "analysis/layout/differences.hpp"
#include "analysis/twins/shader_struct.hpp"

namespace glslayout {

struct Mismatch {
    enum class Kind : std::uint8_t {
        Offset,
        /// Of an array or a matrix.
        Stride,
        /// A scalar of the shader meets another kind of scalar, padding, or the struct's end.
        Scalar,
        /// The members agree, and arrays of the struct do not.
        ElementStride,
    };

    Kind kind = Kind::Offset;
    /// The members of the shader that lead to it, outermost first. Empty for `ElementStride`.
    std::vector<const MemberShape*> path;
    /// The name of the struct that has the last of them.
    std::string owner;
    /// The `origin` of the host's field that is nearest to it, or 0.
    std::uint32_t hostOrigin = 0;
    /// "`eye` {is at offset 112} in the shader, but {at 100} in the host".
    Contrast contrast;
};

struct Agreement {
    /// In the order of the shader's members. They view the block's shape.
    std::vector<Mismatch> mismatches;
    /// Where the host struct starts in the block: 0, unless it is a piece of the push constants.
    std::uint64_t start = 0;
    /// The host's fields that have the names of the shader's members, under the shader's spelling.
    Shape namesakes;
    /// Most of those hold another kind of number, or have another size. Such a struct may be one that is converted
    /// before it is uploaded.
    bool hasOtherKinds = false;
    bool hasOtherSizes = false;
};

/// `host` is as `HostLayout` describes it.
Agreement compareWithHost(const ShaderStruct& block, const Shape& host);

} // namespace glslayout
