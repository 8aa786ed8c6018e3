#pragma once

#include "analysis/twins/rust_module.hpp"

#include <functional>

namespace glslayout {

/// The Rust files of a workspace. The modules must outlive whatever is asked of them.
struct RustWorkspace {
    /// Those that declare or re-export a type or constant of this name.
    std::function<std::vector<const RustModule*>(std::string_view name)> modulesDeclaring;
    /// A manifest turns on a feature of glam that changes its alignments.
    bool changesGlam = false;
};

/// What a path stands for: an item of the workspace, a library's type, or with neither set, nothing certain.
struct RustMeaning {
    const RustModule* module = nullptr;
    /// The index of the item's keyword.
    std::size_t item = 0;
    std::string_view library;
    std::string_view name;

    bool operator==(const RustMeaning&) const = default;
};

/// Resolves a path that is written at a token. Where it could mean two things, it means nothing.
RustMeaning resolveRustPath(const RustWorkspace& workspace, const RustModule& module, std::size_t at, RustPath path);

} // namespace glslayout
