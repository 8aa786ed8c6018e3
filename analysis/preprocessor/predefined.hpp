#pragma once

#include "analysis/source/target.hpp"

namespace glslayout {

/// The value of the macro that glslang predefines under this name, if it does.
std::optional<int> predefinedValue(std::string_view name, const Target& target);

/// Whether the stage or the environment decides if this macro is defined.
bool isTargetMacro(std::string_view name);

} // namespace glslayout
