#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// The parts of a file that are always compiled: those outside every `#if` except an include guard.
class UnconditionalText {
public:
    explicit UnconditionalText(const SourceFile& file);

    /// Whether the whole span is unconditional.
    bool covers(Span span) const;

private:
    std::vector<Span> spans_;
};

} // namespace glslayout
