#pragma once

#include "analysis/source/location.hpp"

#include <string_view>

namespace glslayout::test {

/// Throws unless `holds`. Catch2's macros cannot be used under libFuzzer.
void promise(bool holds, std::string_view what);
void promiseInFile(const Location& location);

} // namespace glslayout::test
