#pragma once

#include "server/render/byte_map_words.hpp"

namespace glslayout {

/// The style sheet for `byteMapHtml`. It takes the text colour and background from around it, light or dark.
std::string_view byteMapStyle();

/// A section for each map, with no inline style or script, so that it passes a strict content security policy.
std::string byteMapHtml(const std::vector<ByteMap>& maps, ByteMapTargets& targets);
/// One such section, for a page on which a click leads nowhere.
std::string byteMapHtml(const ByteMap& map);

std::string escapeHtml(std::string_view text);

} // namespace glslayout
