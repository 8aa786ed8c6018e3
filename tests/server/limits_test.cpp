#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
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

TEST_CASE("a file with too many sections or embedded shaders is refused by name") {
    const auto repeated = [](std::string_view before, std::string_view after) {
        std::string all;
        for (std::size_t count = 0; count <= limits::sections; ++count)
            append(all, "{}{}{}\n", before, count, after);
        return all;
    };
    const Project project({{"a.glsl", repeated("@vs stage", "\nvoid main() {}\n@end")},
                           {"b.cpp", repeated("const char* source", " = R\"(#version 450\nvoid main() {})\";")}});
    const std::string name = GENERATE("a.glsl", "b.cpp");
    const Project::Run checked = project.run("check " + name);
    CHECK(checked.status == 2);
    CHECK_THAT(checked.errors, ContainsSubstring(name + ": it has more than 512 shaders"));
}

TEST_CASE("a Rust struct past a limit is not checked, and says so") {
    constexpr std::size_t depth = 20'000;
    std::string type = std::string(depth, '[') + "f32";
    std::string import = "use ";
    for (std::size_t level = 0; level < depth; ++level) {
        type += "; 1]";
        import += "a::{";
    }
    import += "Deep" + std::string(depth, '}') + ";";
    const auto showWith = [&](const std::string& field) {
        const Project project(
            {{"a.comp", "buffer Air { float haze; float wind; float rain; };"},
             {"a.rs", import + "#[repr(C)] struct Air { haze: f32, wind: f32, rain: " + field + " }"}});
        return project.run("show a.comp").output;
    };
    CHECK_THAT(showWith(type), ContainsSubstring("is not checked: its types or constants nest too deeply"));
    CHECK_THAT(showWith("Deep"), ContainsSubstring("is not checked: the type Deep is not known"));
}

TEST_CASE("a host file may end in the middle of a struct's bases") {
    const Project project({{"a.comp", "buffer Air { float haze; };"}, {"a.hpp", "struct Storm : public Air"}});
    CHECK(project.run("show a.comp").status == 0);
}

TEST_CASE("show says which include it could not read") {
    const Project project({{"a.comp", "#include \"parts\"\nbuffer B { float a; };"}, {"parts/b.h", ""}});
    const Project::Run shown = project.run("show a.comp");
    CHECK_THAT(shown.errors, ContainsSubstring("cannot include `parts`: it is a folder"));
    CHECK_THAT(shown.output, ContainsSubstring("float"));
}

} // namespace glslayout::test
