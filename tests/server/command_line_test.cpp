#include "analysis/support/format.hpp"
#include "protocol/json/json.hpp"
#include "server/platform/system.hpp"
#include "server/version.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr std::string_view swarm = "#version 460\n"
                                   "struct Mote { vec3 place; mat2 spin; };\n"
                                   "layout(std430, binding = 0) buffer Swarm { uint alive; Mote motes[]; };\n"
                                   "void main() {}\n";
constexpr std::string_view broken = "#version 460\nvoid main() {\n\t/* é */ missing = 1;\n}\n";

} // namespace

TEST_CASE("--version gives this release and glslang's") {
    needsGlslang();
    const Project::Run run = Project().run("--version");
    CHECK(run.status == 0);
    CHECK(run.output.starts_with(
        format("glslayout {0}\nglslayout-compiler {0} (glslang {1}.", version(), GLSLAYOUT_GLSLANG_MAJOR)));
}

TEST_CASE("show prints layouts as JSON") {
    const Project project(Files{{"a.comp", std::string(swarm)}});
    const Project::Run run = project.run("show --format json --type Swarm ./a.comp");
    const Json file = Json::parse(run.output)["files"].elements().at(0);
    CHECK(run.status == 0);
    CHECK(file["file"].string() == "./a.comp");
    const Json layout = file["layouts"].elements().at(0);
    CHECK(layout["kind"].string() == "buffer");
    CHECK(layout["size"].dump() == "16");
    const Json motes = layout["members"].elements().at(1);
    CHECK(motes["type"].string() == "Mote[]");
    CHECK(motes["size"].dump() == "null");
    CHECK(motes["array_strides"].dump() == "[32]");
    CHECK(motes["members"].elements().at(1)["matrix_stride"].dump() == "8");
}

TEST_CASE("show says what it inferred, reads standard input, and takes a compiler's options") {
    const Project project(
        {{"in.txt", "#include <t.h>\nlayout(std430) buffer B { float a; T b[N]; };"}, {"lib/t.h", "#define T vec2"}});
    const Project::Run run = project.run("show -I lib -DN=3 -S comp - < in.txt");
    CHECK_THAT(run.output, StartsWith("-\n  stage comp, because the options say so\n  target vulkan1.3, because"));
    CHECK_THAT(run.output, EndsWith("     8    24  vec2 b[3]    stride 8\n\n"
                                    "interface\n  set 0, no binding  storage_buffer B\n"));
}

TEST_CASE("show --verify counts what agrees, and fails where glslang makes nothing") {
    needsGlslang();
    const Project project({{"a.comp", std::string(swarm)}, {"b.comp", std::string(broken)}});
    const Project::Run good = project.run("show --verify a.comp");
    CHECK(good.status == 0);
    CHECK(good.errors == "glslayout: a.comp: 7 numbers agree with glslang's SPIR-V, 0 differ, 0 are unknown\n");
    CHECK(project.run("show --verify b.comp").status == 1);
}

TEST_CASE("check shows the source line with a caret, however the file is saved") {
    needsGlslang();
    const std::string mark = GENERATE("", "\xEF\xBB\xBF");
    const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
    std::string text = mark;
    for (const char character : broken)
        text += character == '\n' ? lineEnd : std::string(1, character);
    const Project project(Files{{"a b+é.comp", text}});
    const Project::Run run = project.run("check 'a b+é.comp'");
    CHECK(run.status == 1);
    CHECK(run.output == "a b+é.comp:3:10: error: `missing`: undeclared identifier [glslang]\n"
                        "    3 |     /* é */ missing = 1;\n"
                        "      |             ^~~~~~~\n"
                        "1 file: 1 error, 0 warnings\n");
}

TEST_CASE("check on a folder reports a header's fault once, in a stable order") {
    needsGlslang();
    Files files{{"inc/bad.glsl", "float f() { return missing; }"},
                {"build/CMakeCache.txt", ""},
                {"build/copy.comp", std::string(broken)},
                {".git/old.comp", std::string(broken)},
                {"vendor/x.comp", std::string(broken)},
                {"a.comp", std::string(broken)},
                {"glslayout.json", R"({"exclude": ["vendor/**"]})"}};
    for (int i = 0; i < 10; ++i)
        files[format("s{}.comp", i)] = "#version 460\n#include \"bad.glsl\"\nvoid main() {}";
    const Project project(files);
    std::vector<std::string> places;
    for (const Json& found : Json::parse(project.run("check --format json .").output)["diagnostics"].elements())
        places.push_back(format("{}:{}", found["file"].string(), found["line"].dump()));
    CHECK(places == std::vector<std::string>{"a.comp:3", "inc/bad.glsl:1"});
    CHECK_THAT(project.run("check .").output, EndsWith("12 files: 2 errors, 0 warnings\n"));
}

TEST_CASE("check runs every variant, and names the one that fails") {
    needsGlslang();
    const Project project(
        {{"a.comp", "#version 460\nvoid main() { T x = 1.5; }"},
         {"glslayout.json",
          R"({"variants": {"real": {"defines": {"T": "float"}}, "whole": {"defines": {"T": "int"}}}})"}});
    CHECK_THAT(project.run("check a.comp").output, ContainsSubstring("note: in the variant `whole`"));
    CHECK(project.run("check --variant real a.comp").status == 0);
}

TEST_CASE("check says once that it has no glslang, if it has none") {
    const Project project({{"a.comp", std::string(swarm)}, {"b.comp", std::string(swarm)}});
    const Project::Run run = project.run("check .");
    CHECK(run.status == 0);
    CHECK(run.saysNoGlslang == !hasAnyGlslang);
    CHECK(run.errors.empty());
}

TEST_CASE("check writes SARIF") {
    needsGlslang();
    const Project project(Files{{"a b.comp", std::string(broken)}});
    const Json log = Json::parse(project.run("check --format sarif 'a b.comp'").output);
    const Json result = log["runs"].elements().at(0)["results"].elements().at(0);
    CHECK(log["version"].string() == "2.1.0");
    CHECK(result["level"].string() == "error");
    CHECK(result["locations"].dump() == R"([{"physicalLocation":{"artifactLocation":{"uri":"a%20b.comp"},)"
                                        R"("region":{"endColumn":17,"endLine":3,"startColumn":10,"startLine":3}}}])");
}

TEST_CASE("a shader that crashes glslang is reported as not compiled, and the rest go on") {
    needsGlslang();
    const Project project({{"a.comp", "#version 320 es\n#extension GL_EXT_buffer_reference2 : require\n"
                                      "layout(buffer_reference) buffer R { int x; };\nvoid main() { R r; r = r + 1; }"},
                           {"b.comp", std::string(broken)}});
    const Project::Run run = project.run("check a.comp b.comp");
    CHECK(run.status == 1);
    CHECK_THAT(run.output,
               ContainsSubstring("a.comp:1:1: warning: not compiled: ") && ContainsSubstring("b.comp:3:10: error"));
}

TEST_CASE("a shader cannot drive the terminal") {
    if (isWindows)
        SKIP("needs control characters in a file's name");
    const std::string control = GENERATE("\x1b", "\xc2\x9b", "\x9b");
    const Project project(
        Files{{format("a{}.comp", control),
               format("#version 460\n#error {0}[2J\nbuffer B {{ vector<float, \"{0}\"> a[\"{0}\"]; }};", control)}});
    for (const std::string_view command : {"check .", "show ."})
        CHECK_THAT(project.run(command).output, StartsWith("a\\x") && !ContainsSubstring(control));
}

TEST_CASE("the caret allows for wide characters and bytes of other encodings") {
    needsGlslang();
    const Project project(Files{{"a.comp", "#version 460\n/* 表示 \xe9 */ int a = b;"}});
    CHECK_THAT(project.run("check a.comp").output, ContainsSubstring("| /* 表示 \\xe9 */ int a = b;\n      "
                                                                     "|                         ^\n"));
}

TEST_CASE("a message makes no link or placeholder in SARIF") {
    const Project project(Files{{"a.comp", "#version 460\n#include \"[a](b){0}\""}});
    CHECK_THAT(project.run("check --format sarif a.comp").output, ContainsSubstring("`[a] (b){{0}}`"));
}

TEST_CASE("bad usage and unreadable files get one line and status 2") {
    const Project project({{"a.comp", std::string(swarm)},
                           {"wide.comp", std::string("\xFF\xFE#\0v\0", 6)},
                           {"unmarked.comp", std::string("#\0v\0", 4)},
                           {"bad/a.comp", std::string(swarm)},
                           {"bad/glslayout.json", "{\n\"targetEnv\": \"metal\"}"}});
    using Case = std::pair<std::string, std::string>;
    const auto [arguments, cause] = GENERATE(values<Case>({
        {"check gone.comp", "gone.comp: no such file"},
        {"check wide.comp", "UTF-16"},
        {"show wide.comp", "UTF-16"},
        {"show unmarked.comp", "UTF-16"},
        {"check --variant gone a.comp", "a.comp: it has no variant `gone`"},
        {"show --type Gone a.comp", "no struct or block `Gone`"},
        {"show -S pixel a.comp", "no stage `pixel`"},
        {"show --config gone.json a.comp", "gone.json: no such file"},
        {"show bad/a.comp", "bad/glslayout.json:2: `targetEnv`: expected vulkan1.0"},
        {"show --format xml a.comp", "xml"},
        {"check --frobnicate a.comp", "--frobnicate"},
        {"explain no-such-rule", "no rule `no-such-rule`"},
    }));
    const Project::Run run = project.run(arguments);
    INFO(arguments);
    CHECK(run.status == 2);
    CHECK(run.output.empty());
    CHECK_THAT(run.errors, ContainsSubstring(cause));
    CHECK(std::ranges::count(run.errors, '\n') == 1);
}

TEST_CASE("explain knows each name that a diagnostic can have") {
    const Project project(Files{{"a.comp", ""}});
    CHECK_THAT(project.run("explain implicit-padding").output, ContainsSubstring("Wrong:"));
    CHECK_THAT(project.run("explain glslang").output, ContainsSubstring("reference compiler"));
    CHECK_THAT(project.run("explain").output, ContainsSubstring("\nconfiguration "));
}

} // namespace glslayout::test
