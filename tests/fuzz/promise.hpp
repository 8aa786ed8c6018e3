#pragma once

#include "analysis/rules/finding.hpp"

#include <string_view>

namespace glslayout::test {

/// Throws unless `holds`. Catch2's macros cannot be used under libFuzzer.
void promise(bool holds, std::string_view what);
void promiseInFile(const Location& location);
void promiseLocated(const Finding& finding);
void promiseApplicable(std::vector<Fix> fixes);

} // namespace glslayout::test
