#pragma once

#include "analysis/twins/host_layout.hpp"

namespace glslayout {

struct RustType {
    Shape shape;
    std::uint64_t alignment = 1;
};

/// Such as `f32`. `usize` is that of a 64-bit target.
std::optional<RustType> rustPrimitive(std::string_view name);

/// Whether `rustLibraryType` knows types of this crate.
bool isKnownRustLibrary(std::string_view crate);
/// A type of glam, cgmath, nalgebra, nalgebra-glm, ultraviolet, half or ash. `component` is its type argument, if any.
std::optional<RustType> rustLibraryType(std::string_view crate, std::string_view name,
                                        const std::optional<RustType>& component);

} // namespace glslayout
