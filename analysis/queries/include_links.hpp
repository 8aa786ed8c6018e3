#pragma once

#include "analysis/queries/inactive_text.hpp"

namespace glslayout {

struct IncludeLink {
    /// The name, without its quotes.
    Span span;
    std::string path;
};

/// Where the includes of a view lead, in order. `resolver` is asked only for those in inactive branches.
std::vector<IncludeLink> includeLinksOf(const FileView& view, IncludeResolver& resolver);

} // namespace glslayout
