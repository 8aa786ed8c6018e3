#include "analysis/proof/fix_all.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/refactorings.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lone_shader.hpp"
#include "tests/support/placements.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

/// Every offset and stride in glslang's SPIR-V. The test fails if the unit does not compile.
Placements placementsOf(const Unit& unit) {
    return placementsIn(spirvOf(unit));
}

void requireKept(const Placements& before, const Placements& after) {
    REQUIRE(lostPlacements(before, after) == std::vector<std::string>{});
}

/// Turns some members into fillers, and constructs each struct from the members of another value.
std::string withFillersAndConstructors(std::string text) {
    for (std::size_t at = text.find("m3"); at != std::string::npos; at = text.find("m3", at + 1)) {
        if (text[at - 1] == ' ' || text[at - 1] == '.')
            text.replace(at, 2, "pad");
    }
    const UnitPtr unit = analyseText(text);
    for (const Record* record : unit->globals.records) {
        if (!record->is(RecordKind::Struct) || !record->componentCount)
            continue;
        std::string arguments;
        for (const Member& member : record->members)
            append(arguments, "{}s.{}", arguments.empty() ? "" : ", ", member.name);
        append(text, "void copy{0}({0} s) {{ {0} a = {0}({1}); {0} b = {{{1}}}; }}\n", record->name, arguments);
    }
    return text;
}

class Trial {
public:
    explicit Trial(const std::string& text) : unit_(analyseText(text)), placements_(placementsOf(*unit_)) {}

    std::size_t count = 0;

    void applyQuickFixes() {
        const std::vector<Finding> findings = checkRules(*unit_);
        for (const Finding& finding : findings) {
            for (const Fix& fix : finding.fixes ? finding.fixes() : std::vector<Fix>()) {
                INFO(finding.message << "\n" << fix.title);
                const auto isSame = [&](const Finding& other) { return other.message == finding.message; };
                REQUIRE(std::ranges::count_if(checkRules(*apply(fix)), isSame) <
                        std::ranges::count_if(findings, isSame));
            }
        }
    }

    void applyRefactorings() {
        for (const Record* record : unit_->globals.records) {
            const Location name = unit_->stream.locate(record->token);
            for (const Fix& fix : refactoringsAt(*unit_, *name.file, name.span.begin))
                apply(fix);
        }
    }

    void applyAllAtOnce() const {
        const auto fixedFiles = [](const UnitPtr& unit) {
            LoneShader codebase(unit);
            return fixAll(unit, unit->stream.root().path(), codebase, [](const std::string& /*path*/) { return true; })
                .files.byPath;
        };
        for (const auto& [path, file] : fixedFiles(unit_)) {
            INFO("all fixes\n" << file->text());
            const UnitPtr fixed = analyseText(file->text());
            requireKept(placements_, placementsOf(*fixed));
            REQUIRE(fixedFiles(fixed).empty());
        }
    }

private:
    UnitPtr apply(const Fix& fix) {
        const std::string text = applyEdits(unit_->stream.root(), fix.edits);
        INFO(fix.title << "\n" << text);
        UnitPtr fixed = analyseText(text);
        const Placements after = placementsOf(*fixed);
        if (fix.safety != Safety::ChangesLayout)
            requireKept(placements_, after);
        ++count;
        return fixed;
    }

    UnitPtr unit_;
    Placements placements_;
};

} // namespace

TEST_CASE("every fix of random blocks compiles, clears its finding, and keeps what it says", "[property]") {
    std::size_t fixes = 0;
    for (std::uint64_t seed = 0; seed < seedCount(200); ++seed) {
        const std::string text = withFillersAndConstructors(randomShader(seed));
        INFO("seed " << seed << "\n" << text);
        Trial trial(text);
        trial.applyQuickFixes();
        trial.applyRefactorings();
        trial.applyAllAtOnce();
        fixes += trial.count;
    }
    CHECK(fixes > seedCount(200));
    if (seedCount(0) > 0)
        WARN(fixes << " fixes");
}

} // namespace glslayout::test
