#pragma once

#include "server/render/byte_map_words.hpp"

namespace glslayout {

/// A part of a line that is highlighted in one way.
struct TextSpan {
    std::string text;
    /// `heading`, `ruler`, `note`, `legend`, `answer`, `mismatch`, or the name of a `RunKind`.
    std::string_view style;
    /// For members.
    std::optional<std::uint32_t> colour;
    std::optional<std::size_t> target;
};

using TextLine = std::vector<TextSpan>;

/// Byte maps for a fixed-width font. They read as well with no highlighting.
std::vector<TextLine> byteMapText(const std::vector<ByteMap>& maps, ByteMapTargets& targets);

} // namespace glslayout
