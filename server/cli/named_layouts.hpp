#pragma once

#include "server/cli/command.hpp"

namespace glslayout {

/// One shader, or a header as one shader reads it, with the layouts that a command asked for.
struct NamedLayouts {
    /// The file's, as `Inputs::nameOf` gives it.
    std::string name;
    Analysis analysis;
    /// Owns the layouts of structs that no block uses.
    Layouts scratch = Layouts();
    std::vector<const RecordLayout*> layouts;
};

/// Those of the struct or block named `type`, or all if that is empty. It reports missing includes on standard error,
/// and throws CommandError for a shader that passes a limit.
NamedLayouts layoutsNamed(const Inputs& inputs, Analysis analysis, std::string_view type);

[[noreturn]] void refuseMissingType(std::string_view type);

} // namespace glslayout
