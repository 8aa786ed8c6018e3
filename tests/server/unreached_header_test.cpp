#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

Files shaderWith(const std::string& before, const std::string& after) {
    return {{"a.comp", "#version 460\n" + before + "\n#include \"outer.glsl\"\n" + after + "\nvoid main() {}\n"},
            {"outer.glsl", "#include \"inner.glsl\"\n"},
            {"inner.glsl", "const int count = missing;\n"}};
}

} // namespace

TEST_CASE("a header says when a fault of its includer hides its errors") {
    needsGlslang();
    const auto [before, after] = GENERATE(table<std::string, std::string>(
        {{"int int a;", ""}, {"#include \"gone.glsl\"", ""}, {"", "#include \"gone.glsl\""}}));
    Editor editor(shaderWith(before, after));
    editor.open("inner.glsl");
    const auto shown = [&] { return editor.diagnostics("inner.glsl").value_or(std::vector<Json>()); };
    REQUIRE(editor.waitUntil([&] { return !shown().empty(); }));
    CHECK_THAT(std::string(shown().front()["message"].string()), StartsWith("not compiled: in a.comp: "));
    CHECK(editor.faults("inner.glsl").empty());

    const Project::Run run = editor.project.run("check inner.glsl");
    CHECK(run.status == 1);
    CHECK_THAT(run.output, ContainsSubstring("a.comp:"));
}

TEST_CASE("a fault that glslang gets past, or meets later, hides none of the header's errors") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({{"int a = b;", ""}, {"", "int int a;"}}));
    Editor editor(shaderWith(before, after));
    editor.open("inner.glsl");
    needsGlslang();
    REQUIRE(editor.faultsOnce("inner.glsl", "glslang@1") == "glslang@1");
    CHECK_THAT(editor.project.run("check inner.glsl").output,
               ContainsSubstring("a.comp:") && ContainsSubstring("inner.glsl:1:"));
    for (const Json& diagnostic : editor.diagnostics("inner.glsl").value_or(std::vector<Json>()))
        CHECK_THAT(std::string(diagnostic["message"].string()), !StartsWith("not compiled"));
}

} // namespace glslayout::test
