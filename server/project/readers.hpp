#pragma once

// A file's readers are the shaders, in each of their variants, that are that file or include it.

#include "server/project/shaders.hpp"

namespace glslayout {

/// The files that may include `path`, directly or not, nearest first. They are found by names alone, so only an
/// analysis tells whether one really does.
std::vector<std::string> filesIncluding(Snapshot& snapshot, const std::string& path);

/// Whether a file is compiled by itself: it is a shader, host code with one, or GLSL that nothing includes.
bool isCompiledAlone(Snapshot& snapshot, const std::string& path);

/// Those of `filesIncluding` that are compiled by themselves.
std::vector<std::string> shadersIncluding(Snapshot& snapshot, const std::string& path);

/// The shaders that include a file, nearest first. A shader file that includes it only under some `#ifdef` is listed
/// once, with `switches`.
std::vector<ShaderId> includersOf(Snapshot& snapshot, const std::string& path);

/// The shaders whose findings are those of a file: its own if it is a shader, and those that include it. If there are
/// none, it is `bestReaderOf`.
std::vector<ShaderId> shadersToCheck(Snapshot& snapshot, const std::string& path);

/// The variant of `includer` that includes a header: the one of this name if it does. If none does, it has `switches`.
std::optional<ShaderId> readerAmongVariants(Snapshot& snapshot, const std::string& includer, const std::string& header,
                                            std::string_view variant);

/// Of the nearest shaders that include a header, the one that leaves the fewest layouts unknown. With no includer, it
/// is the header by itself; or nothing, for a C or C++ header.
std::optional<ShaderId> bestReaderOf(Snapshot& snapshot, const std::string& header, std::string_view variant = {});

} // namespace glslayout
