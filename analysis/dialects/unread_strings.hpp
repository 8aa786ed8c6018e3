#pragma once

// Host code may hold GLSL that is no section: the literals behind a macro or an `#ifdef`, or a piece that is added at
// run time. An edit cannot follow a name into it.

#include "analysis/source/source_file.hpp"

#include <optional>

namespace glslayout {

/// Whether a string such as `"light.range"` counts too, by which a host asks OpenGL for a uniform.
enum class LookUps : std::uint8_t { Ignore, Count };

/// Where the host file of a section has `name` in such a string, as `main.cpp:12`. Nothing for any other file.
std::optional<std::string> findInUnreadString(const SourceFile& section, std::string_view name, LookUps lookUps);

} // namespace glslayout
