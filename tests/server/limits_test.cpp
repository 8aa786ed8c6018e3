#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {

TEST_CASE("the commands and the editor name the limit that a function's body passes") {
    Editor editor(Files{{"a.comp", "void main() { " + std::string(20'000, '(') + "; }"}});
    const Project::Run checked = editor.project.run("check a.comp");
    CHECK(checked.status == 1);
    CHECK_THAT(checked.output, ContainsSubstring("nested more than 256 deep") && ContainsSubstring(": 1 error, 0 w"));
    const Project::Run shown = editor.project.run("show a.comp");
    CHECK(shown.status == 2);
    CHECK_THAT(shown.errors, ContainsSubstring("nested more than 256 deep"));
    editor.open("a.comp");
    CHECK(editor.faultsOnce("a.comp", "limit-exceeded@1") == "limit-exceeded@1");
}

TEST_CASE("show says which include it could not read") {
    const Project project({{"a.comp", "#include \"parts\"\nbuffer B { float a; };"}, {"parts/b.h", ""}});
    const Project::Run shown = project.run("show a.comp");
    CHECK_THAT(shown.errors, ContainsSubstring("cannot include `parts`: it is a folder"));
    CHECK_THAT(shown.output, ContainsSubstring("float"));
}

} // namespace glslayout::test
