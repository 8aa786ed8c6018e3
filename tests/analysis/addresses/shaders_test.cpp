// The shaders in shaders/ mark each line that must be reported with `// expect: RULE`, and `+fix` if it has a fix.

#include "analysis/refactor/edit.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace glslayout::test {
namespace {

std::string readText(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

/// Each as `line: rule`.
std::multiset<std::string> expectedIn(const SourceFile& file) {
    constexpr std::string_view marker = "// expect: ";
    std::multiset<std::string> expected;
    const std::string_view text = file.text();
    for (std::size_t at = 0; (at = text.find(marker, at)) != std::string_view::npos;) {
        at += marker.size();
        expected.insert(format("{}: {}", file.lines().lineOf(static_cast<std::uint32_t>(at)) + 1,
                               text.substr(at, text.find_first_of(" \r\n", at) - at)));
    }
    return expected;
}

std::vector<Finding> warningsOf(const Unit& unit) {
    std::vector<Finding> findings = diagnose(unit);
    std::erase_if(findings, [](const Finding& finding) { return !finding.isErrorOrWarning(); });
    return findings;
}

void checkShader(const std::string& text) {
    const UnitPtr unit = analyseText(text);
    const SourceFile& file = unit->stream.root();
    std::multiset<std::string> reported;
    for (const Finding& finding : warningsOf(*unit)) {
        INFO(finding.message);
        const std::uint32_t line = file.lines().lineOf(finding.location.span.begin);
        reported.insert(format("{}: {}", line + 1, finding.rule));
        const std::vector<Fix> fixes = finding.fixes ? finding.fixes() : std::vector<Fix>();
        if (file.text(file.lines().span(line)).find("+fix") != std::string_view::npos)
            CHECK_FALSE(fixes.empty());
        for (const Fix& fix : fixes) {
            INFO(fix.title);
            const UnitPtr fixed = analyseText(applyEdits(file, fix.edits));
            CHECK(summarize(diagnose(*fixed)) == "");
            requireAgreement(*fixed);
        }
    }
    CHECK(reported == expectedIn(file));
}

} // namespace

TEST_CASE("cast and alignment shaders get just the diagnostics that they mark, and every fix clears them") {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("tests/analysis/addresses/shaders")) {
        if (entry.is_regular_file()) {
            INFO(entry.path().string());
            checkShader(readText(entry.path()));
            ++count;
        }
    }
    CHECK(count >= 50);
}

} // namespace glslayout::test
