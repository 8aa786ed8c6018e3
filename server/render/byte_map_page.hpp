#pragma once

#include "server/render/byte_map_words.hpp"

namespace glslayout {

/// The style sheet for `byteMapHtml`. It takes the text colour and background from around it, light or dark.
std::string_view byteMapStyle();

/// A section for each map, with no inline style or script, so that it passes a strict content security policy.
std::string byteMapHtml(const std::vector<ByteMap>& maps, ByteMapTargets& targets);

/// One file's maps, under a heading with its name.
std::string byteMapChapter(std::string_view file, const std::vector<ByteMap>& maps);
/// A self-contained HTML page of such chapters.
std::string byteMapPage(std::string_view chapters);

} // namespace glslayout
