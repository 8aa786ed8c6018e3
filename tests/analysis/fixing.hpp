#pragma once

// Applies fixes and refactorings to small shaders.

#include "analysis/rules/finding.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {

/// The messages of one rule, each on a line.
std::string messagesOf(std::string_view rule, std::string text, UnitOptions options = {});

struct Fixed {
    /// Empty if nothing was offered.
    std::string title;
    Safety safety = Safety::ChangesLayout;
    std::string text;
    /// Why a fix that the rule had made was not offered.
    std::string refusal;
};

/// Applies the preferred fix of the rule's first finding. The test fails if there is no finding, or if glslang refuses
/// the result.
Fixed quickFixed(std::string_view rule, std::string text, UnitOptions options = {});
/// Applies the refactoring at the `^` whose title starts with `title`. The test fails if glslang refuses the result.
Fixed refactored(std::string_view title, std::string marked);

} // namespace glslayout::test
