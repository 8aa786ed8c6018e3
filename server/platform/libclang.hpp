#pragma once

#include <string_view>

namespace glslayout {

/// Called before any of libclang's functions. False if this machine has no libclang that loads.
bool loadLibclang();

/// What the user can do then, as a clause.
std::string_view howToGetLibclang();

} // namespace glslayout
