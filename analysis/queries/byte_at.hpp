#pragma once

#include "analysis/layout/layout.hpp"

#include <string>

namespace glslayout {

/// What lies at one byte of a block or struct. It points into the layout.
struct ByteAt {
    enum class Kind : std::uint8_t { Value, Padding, PastEnd, Unknown };

    Kind kind = Kind::Unknown;
    /// The byte that was asked for.
    std::uint64_t offset = 0;
    /// As GLSL names it, such as `motes[3].drift.y`: the scalar that holds the byte, or what the padding follows.
    /// Empty for the bytes ahead of a block's first member.
    std::string path;
    /// Of a value: a scalar, reference or handle type.
    const Type* type = nullptr;
    /// The value's or the padding's bytes, from the start of the layout that was asked.
    std::uint64_t begin = 0;
    std::uint64_t size = 0;
    /// The last member on the path, and the struct or block that it is in. Null if there is no path.
    const MemberLayout* member = nullptr;
    const RecordLayout* owner = nullptr;
    /// Set for padding that the stride of this array or matrix adds.
    const TypeLayout* strided = nullptr;
    /// The path of a second value that holds the byte, where members overlap.
    std::string overlapping;
    /// Why it is unknown. A clause to follow "unknown: ".
    std::string_view cause;
};

/// The most that `byteAt` takes, so that no sum overflows.
constexpr std::uint64_t largestByteOffset = INT64_MAX;

/// A runtime array has no end.
ByteAt byteAt(const RecordLayout& layout, std::uint64_t offset);

/// From one to the next where several lie in a row: a struct's array stride, or a reference type's pointer stride.
/// Other blocks have none.
Bytes repeatStride(const RecordLayout& layout);

/// What a path gains for a vector's component: `.y`.
std::string componentSuffix(const Type& vector, std::uint64_t component);

} // namespace glslayout
