#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout::test {

/// A shader in an editor, with its diagnostics and the cursor's offset.
struct EditorState {
    UnitPtr unit;
    std::span<const Finding> findings;
    std::uint32_t offset = 0;

    const SourceFile& file() const { return unit->stream.root(); }
};

/// Something that an editor can ask for. `use` asks, and throws if the answer is malformed.
struct Feature {
    std::string_view name;
    void (*use)(const EditorState&);
};

std::span<const Feature> allFeatures();

} // namespace glslayout::test
