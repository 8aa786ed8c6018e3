#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// The parts of a file that are read whatever macros are defined: those under no `#if` but an include guard.
class UnconditionalText {
public:
    explicit UnconditionalText(const SourceFile& file);

    /// Whether all of a span is such text.
    bool covers(Span span) const;
    bool hasGaps() const { return spans_.size() > 1; }

private:
    std::vector<Span> spans_;
};

} // namespace glslayout
