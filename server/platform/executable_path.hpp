#pragma once

#include <string>
#include <string_view>

namespace glslayout {

/// The path of the program `name` in the folder of the running executable, with links to the latter followed.
/// On Windows it ends in `.exe`. Throws `std::system_error` if the system does not say where that is.
std::string siblingExecutablePath(std::string_view name);

} // namespace glslayout
