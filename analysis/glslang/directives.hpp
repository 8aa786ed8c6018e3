#pragma once

// The two directives that change how glslang must be called.

#include <string>
#include <string_view>

namespace glslayout {

bool hasVersionDirective(std::string_view text);

/// Turns every `#line` into a comment, keeping all other lines as they are. Returns whether there was any.
bool disableLineDirectives(std::string& text);

} // namespace glslayout
