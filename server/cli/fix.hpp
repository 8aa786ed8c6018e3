#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

/// `check --fix`: applies the fixes that keep every layout to the files that the command line names, and says on
/// standard error which it changed, and why it left a fix out. False if one could not be written.
bool fixFiles(Inputs& inputs);

} // namespace glslayout
