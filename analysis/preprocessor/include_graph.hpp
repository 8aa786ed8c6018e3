#pragma once

#include "analysis/preprocessor/token_stream.hpp"

namespace glslayout {

/// Which files of a unit include which. It views the stream.
class IncludeGraph {
public:
    explicit IncludeGraph(const TokenStream& stream);

    /// The file itself, and all that it includes at any depth.
    std::unordered_set<const SourceFile*> filesReachedFrom(const SourceFile& file) const;
    /// For each file that includes `header` at any depth, the `#include` through which it does. Nearest first.
    std::vector<const Include*> includesLeadingTo(const SourceFile& header) const;

private:
    using Includes = std::unordered_map<const SourceFile*, std::vector<const Include*>>;

    /// Follows `edges` from `start`, and gives the first `#include` that leads to each other file.
    template <typename FarEnd>
    static std::vector<const Include*> walk(const Includes& edges, const SourceFile& start, FarEnd farEnd);

    Includes byIncluder_;
    Includes byIncluded_;
};

} // namespace glslayout
