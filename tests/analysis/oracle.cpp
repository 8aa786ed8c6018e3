#include "tests/analysis/oracle.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"

#include "tests/support/glslang_version.hpp"
#include <algorithm>

namespace glslayout::test {

SpirvTypes spirvOf(const Unit& unit) {
    const CompileResult result = compile(makeVerifyJob(unit));
    for (const CompileMessage& message : result.messages) {
        if (message.isError)
            FAIL("line " << message.line << ": " << message.token << ": " << message.text);
    }
    std::optional<SpirvTypes> types = readSpirvTypes(result.spirv);
    REQUIRE(types);
    return std::move(*types);
}

std::size_t requireAgreement(const Unit& unit) {
    if (!hasAnyGlslang)
        return 0;
    const Verification verification = verify(unit, spirvOf(unit));
    REQUIRE(verification.differences == std::vector<std::string>{});
    REQUIRE(verification.unknown == 0);
    REQUIRE(verification.agreed > 0);
    return verification.agreed;
}

std::vector<Finding> diagnose(const Unit& unit) {
    std::vector<Finding> findings = checkRules(unit);
    if (const std::optional<CompileJob> job = makeDiagnosticJob(unit); job && hasAnyGlslang)
        std::ranges::move(compileFindings(unit, compile(*job), findings), std::back_inserter(findings));
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tie(finding.location.file->path(), finding.location.span);
    });
    return findings;
}

std::string summarize(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        if (finding.isErrorOrWarning())
            append(text, "{}{}: {}", text.empty() ? "" : "; ", finding.rule,
                   finding.location.file->text(finding.location.span));
    }
    return text;
}

} // namespace glslayout::test
