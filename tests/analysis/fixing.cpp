#include "tests/analysis/fixing.hpp"

#include "analysis/proof/prover.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/refactorings.hpp"
#include "analysis/rules/check.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lone_shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

class CompiledShader final : public LoneShader {
public:
    using LoneShader::LoneShader;

    std::optional<std::size_t> countCompileErrors(const Unit& unit) override {
        return std::ranges::count(diagnose(unit), Severity::Error, &Finding::severity);
    }
};

Fixed applied(const UnitPtr& shader, const Fix& proposed) {
    const Unit& unit = *shader;
    CompiledShader codebase(shader);
    const auto [fix, obstacle] = Prover(shader, codebase).prove(proposed);
    if (obstacle)
        return {.refusal = *obstacle};
    Fixed fixed{fix.title, fix.safety, applyEdits(unit.stream.root(), fix.edits)};
    INFO(fixed.text);
    const UnitPtr result = analyseText(fixed.text, unit.options);
    CHECK(summarize(diagnose(*result)).empty());
    return fixed;
}

} // namespace

std::string messagesOf(std::string_view rule, std::string text, UnitOptions options) {
    const UnitPtr unit = analyseText(std::move(text), std::move(options));
    std::string messages;
    for (const Finding& finding : checkRules(*unit)) {
        if (finding.rule == rule)
            messages += (messages.empty() ? "" : "\n") + finding.message;
    }
    return messages;
}

Fixed quickFixed(std::string_view rule, std::string text, UnitOptions options) {
    const UnitPtr unit = analyseText(std::move(text), std::move(options));
    const std::vector<Finding> findings = checkRules(*unit);
    const auto finding = std::ranges::find(findings, rule, &Finding::rule);
    REQUIRE(finding != findings.end());
    const std::vector<Fix> fixes = finding->fixes();
    return fixes.empty() ? Fixed() : applied(unit, fixes.front());
}

Fixed refactored(std::string_view title, std::string marked) {
    const Marked source(std::move(marked));
    const UnitPtr unit = analyseText(source.text);
    for (const Fix& fix : refactoringsAt(*unit, unit->stream.root(), source.offset)) {
        if (fix.title.starts_with(title))
            return applied(unit, fix);
    }
    return {};
}

} // namespace glslayout::test
