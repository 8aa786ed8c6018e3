#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout::test {

struct CheckedShader {
    CheckedShader(const SourcePtr& file, IncludeResolver& resolver);

    UnitPtr unit;
    std::vector<Finding> findings;
};

/// What an edit did to a declaration that it neither touched nor bears on: gave it another number, or a new error or
/// warning. It is empty if there is no such harm. Becoming unknown is none.
std::string harmOfEdit(const CheckedShader& before, const CheckedShader& after, IncludeResolver& resolver);

} // namespace glslayout::test
