#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/refactor/refactorings.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

/// Copies of a line, with each `$` replaced by its number from 1, and each `@` by the number before.
std::string repeated(std::string_view line, std::size_t count) {
    std::string text;
    for (std::size_t number = 1; number <= count; ++number) {
        for (const char character : line) {
            if (character == '$' || character == '@')
                text += std::to_string(character == '$' ? number : number - 1);
            else
                text += character;
        }
    }
    return text;
}

/// The message of `limit-exceeded`. The shader goes to glslang exactly if there is none.
std::string breachIn(const std::string& text) {
    const UnitPtr unit = analyseText(text);
    std::string messages;
    for (const Finding& finding : checkRules(*unit))
        messages += finding.rule == "limit-exceeded" ? finding.message : "";
    CHECK(makeDiagnosticJob(*unit).has_value() == messages.empty());
    return messages;
}

} // namespace

TEST_CASE("structs that double are refused, though no block uses them") {
    const auto doubled = [](std::size_t times) {
        return "struct S0 { float a; };" + repeated("struct S$ { S@ a, b; };", times);
    };
    const std::string message = "`S16` has more than 100000 members once its structs are opened up";
    CHECK(breachIn(doubled(15)).empty());
    CHECK(breachIn(doubled(28)) == message);
    CHECK(breachIn(doubled(28) + "buffer B { S28 s; };") == message);
    CHECK(breachIn("void main() {" + doubled(28) + "}") == message);
}

TEST_CASE("deep nesting is kept from glslang, wherever it is") {
    const std::string deep = std::string(20'000, '(') + "1" + std::string(20'000, ')');
    for (const std::string& text :
         {"void main() { int a = " + deep + "; }", "const int a = " + deep + ";", "#if " + deep + "\n#endif"})
        CHECK_THAT(breachIn(text), ContainsSubstring("nested more than 256 deep"));

    const auto nested = [](std::size_t depth) {
        return "struct S0 { float a; };" + repeated("struct S$ { S@ a; };", depth - 1);
    };
    CHECK(breachIn(nested(256)).empty());
    CHECK(breachIn(nested(257)) == "structs are nested more than 256 deep");
    CHECK(breachIn("float a" + repeated("[1]", 257) + ";") == "`a` has more than 256 dimensions");
}

TEST_CASE("an array of 2^31 elements is refused by name") {
    const std::string length = GENERATE("2147483648", "1u << 31", "0x100000000ul");
    CHECK(breachIn("buffer B { float a[" + length + "]; };") == "`a` has more than 2147483647 elements");
}

TEST_CASE("overloads have a limit") {
    CHECK(breachIn(repeated("void f(float a[$]) {}\n", limits::overloads)).empty());
    CHECK(breachIn(repeated("void f(float a[$]) {}\n", 2 * limits::overloads)) == "`f` has more than 1024 overloads");
}

TEST_CASE("extensions have a limit") {
    CHECK(breachIn(repeated("#extension GL_same : enable\n", 2000)).empty());
    CHECK_THAT(breachIn(repeated("#extension GL_n$ : enable\n", 2000)), StartsWith("more than 1024 extensions"));
}

TEST_CASE("a run of unclosed braces is read once, and what follows it keeps its layout") {
    const UnitPtr unit = analyseText(repeated("x {\n", 1000) + ";\nlayout(std430) buffer B { float a; vec2 b; };");
    CHECK(unit->tree.declarations.size() == 2);
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 b@8");
}

TEST_CASE("a rule says when it stops listing") {
    const UnitPtr unit =
        analyseText("buffer B {" + repeated("float a$; vec2 b$;\n", limits::findingsOfRule + 9) + "};");
    const std::vector<Finding> findings = checkRules(*unit);
    REQUIRE(findings.size() == limits::findingsOfRule + 1);
    CHECK_THAT(findings.back().message, EndsWith("past 10000 findings, this rule lists no more"));
    CHECK(refactoringsAt(*unit, unit->stream.root(), 0).empty());
}

TEST_CASE("an error of glslang is not lost behind the limit on its messages") {
    const UnitPtr unit = analyseText("void main() {}");
    CompileResult result{std::vector(1000, CompileMessage{.isError = false, .file = 0, .line = 1, .text = "careful"})};
    result.messages.back().isError = true;
    const std::vector<Finding> findings = compileFindings(*unit, result, {});
    REQUIRE(findings.size() == limits::compilerMessages + 1);
    CHECK(findings.back().message == "past 256 messages, glslang's are not listed");
    CHECK(findings.back().severity == Severity::Error);
}

TEST_CASE("each use in a large block finds its member") {
    const UnitPtr unit = analyseText("buffer B {" + repeated("float m$;", 100) + "} b; void main() {" +
                                     repeated("b.m$; b.none$;", 100) + "}");
    std::size_t members = 0;
    const Body body = unit->bodyOf(*unit->entryPoint());
    for (const Mention& mention : body.bindings.mentions)
        members += mention.symbol->asMember() && mention.symbol->name == unit->stream[mention.token].text() ? 1 : 0;
    CHECK(members == 100);
}

} // namespace glslayout::test
