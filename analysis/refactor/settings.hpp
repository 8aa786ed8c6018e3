#pragma once

// What a build can change about a declaration by defining other macros.

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Something that could give the record another layout or change the tokens of `related`, such as "`COUNT`" or
/// "an `#if`". It is empty if nothing could.
std::string settingBehind(const Unit& unit, const Record& record, std::span<const TokenRange> related);

} // namespace glslayout
