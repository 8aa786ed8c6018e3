#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

/// `glslayout explain`: prints a rule's manual page, or with no name a line on each rule.
ExitStatus runExplain(const std::string& name);

} // namespace glslayout
