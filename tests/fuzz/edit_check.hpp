#pragma once

#include "tests/fuzz/sections.hpp"

namespace glslayout::test {

/// What an edit did to a declaration that it neither touched nor bears on: gave it another number, or a new error or
/// warning. It is empty if there is no such harm. Becoming unknown is none.
std::string harmOfEdit(const CheckedShader& before, const CheckedShader& after, IncludeResolver& resolver);

} // namespace glslayout::test
