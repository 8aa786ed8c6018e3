#pragma once

#include "analysis/dialects/host_strings.hpp"
#include "analysis/dialects/section.hpp"
#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout::test {

/// The shaders in a file, or with a `syntax` in its strings, found without a project. One that has no dialect's marker
/// is of the `configured` dialect, which may be null.
std::vector<Section> sectionsIn(const SourcePtr& file, std::optional<StringSyntax> syntax, IncludeResolver& files,
                                const EngineDialect* configured = nullptr);

struct CheckedShader {
    CheckedShader(Section given, IncludeResolver& files);

    Section section;
    UnitPtr unit;
    std::vector<Finding> findings;
};

} // namespace glslayout::test
