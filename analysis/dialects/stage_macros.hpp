#pragma once

// A file that holds several stages under conditions such as `#ifdef VERTEX`.

#include "analysis/dialects/section.hpp"

namespace glslayout {

/// One for each stage, with its macro defined. Empty for any other file.
std::vector<Section> splitByStageMacros(const Section& whole);

} // namespace glslayout
