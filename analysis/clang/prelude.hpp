#pragma once

#include <string_view>

namespace glslayout {

/// C and C++ text that declares the library types which host structs are made of, with their real layouts.
std::string_view clangPrelude();

} // namespace glslayout
