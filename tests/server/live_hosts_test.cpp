// Host structs in the editor.

#include "analysis/support/format.hpp"
#include "tests/server/editor.hpp"
#include "tests/server/host_project.hpp"

namespace glslayout::test {
namespace {

const std::string shader = "#version 460\n"
                           "layout(binding = 0) uniform View {\n"
                           "    mat4 toClip;\n"
                           "    float haze;\n"
                           "    float fade;\n"
                           "};\n"
                           "void main() { gl_Position = toClip[0] * haze * fade; }\n";
const std::string host = "struct View {\n"
                         "    glm::mat4 toClip;\n"
                         "    float haze;\n"
                         "    float fade;\n"
                         "};\n";
constexpr std::string_view takesActions =
    R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}})";

std::string hoverOnce(Editor& editor, const std::string& name, const std::string& marked, std::string_view part) {
    editor.waitUntil([&] { return editor.hover(name, marked).find(part) != std::string::npos; });
    return editor.hover(name, marked);
}

std::string twinAt(Editor& editor, const std::string& name, const std::string& marked) {
    const Json found = editor.call("textDocument/implementation", format("{{{}}}", editor.at(name, marked)))["result"];
    std::string text;
    for (const Json& place : found.elements())
        append(text, "{}:{}", place["uri"].string().substr(editor.uri("").size()),
               place["range"]["start"]["line"].integer(0, 99) + 1);
    return text;
}

/// The text of `edited` after the first quick fix at a place. Each edit is an insertion.
std::string afterFix(Editor& editor, const std::string& name, int line, const std::string& edited) {
    const auto actions = [&] {
        return editor
            .call(
                "textDocument/codeAction",
                format(
                    R"({{{0}, "range": {{"start": {{"line": {1}, "character": 0}}, "end": {{"line": {1}, "character": 999}}}},
                                      "context": {{"diagnostics": [], "only": ["quickfix"]}}}})",
                    editor.document(name), line))["result"]
            .as<std::vector<Json>>();
    };
    std::string text = editor.project.read(edited);
    if (actions().empty() || !actions().front()["edit"]["changes"][editor.uri(edited)].hasValue())
        return text;
    const LineIndex lines(text);
    const auto edits = actions().front()["edit"]["changes"][editor.uri(edited)].as<std::vector<Json>>();
    std::multimap<std::size_t, std::string, std::greater<>> insertions;
    for (const Json& edit : edits) {
        const Json start = edit["range"]["start"];
        insertions.emplace(lines.span(start["line"].integer(0, 99)).begin + start["character"].integer(0, 999),
                           edit["newText"].string());
    }
    for (const auto& [offset, inserted] : insertions)
        text.insert(offset, inserted);
    return text;
}

} // namespace

TEST_CASE("a field that is typed into the host raises a warning in both files, and the same in the shader clears it") {
    needLibclang();
    const std::string name = GENERATE("view.hpp", "view.cpp");
    Editor editor({{"a.vert", shader}, {name, host}});
    editor.open("a.vert");
    editor.open(name);
    CHECK_THAT(hoverOnce(editor, "a.vert", "uniform ^View", "agrees"), ContainsSubstring("(" + name + ":1) agrees."));
    editor.replace(name, "    float fade;", "    float glow;\n    float fade;");
    CHECK(editor.faultsOnce(name, "host-mismatch@5") == "host-mismatch@5");
    CHECK(editor.faultsOnce("a.vert", "host-mismatch@5") == "host-mismatch@5");
    CHECK_THAT(editor.hover("a.vert", "float ^fade"), ContainsSubstring("The host has it at offset 72"));
    const std::string map =
        toJson(editor.call("glslayout/byteMap", format("{{{}}}", editor.at("a.vert", "uniform ^View")))["result"]);
    CHECK_THAT(map, ContainsSubstring("host struct View") && ContainsSubstring("glow") && ContainsSubstring("»fade"));
    CHECK_THAT(editor.hover(name, "float ^fade"), ContainsSubstring("has float fade at offset 68"));
    editor.replace("a.vert", "    float fade;", "    float glow;\n    float fade;");
    CHECK(editor.faultsOnce(name, "").empty());
    CHECK(editor.faultsOnce("a.vert", "").empty());
}

TEST_CASE("a twin that is not open is warned of, followed on disk, and cleared when the other closes") {
    const std::string rust = "#[repr(C)]\nstruct View { to_clip: [f32; 16], fade: f32, haze: f32 }\n";
    Editor editor({{"a.vert", shader}, {"view.rs", rust}});
    editor.open("view.rs");
    CHECK(editor.faultsOnce("a.vert", "host-mismatch@4") == "host-mismatch@4");
    editor.close("view.rs");
    CHECK(editor.faultsOnce("a.vert", "").empty());
    editor.open("a.vert");
    CHECK(editor.faultsOnce("view.rs", "host-mismatch@2") == "host-mismatch@2");
    editor.project.write("view.rs", "#[repr(C)]\nstruct View { to_clip: [f32; 16], haze: f32, fade: f32, }\n");
    CHECK(editor.faultsOnce("a.vert", "").empty());
}

TEST_CASE("an unsaved header changes the structs that use it") {
    needLibclang();
    Editor editor({{"a.vert", shader},
                   {"real.hpp", "using Real = float;"},
                   {"view.hpp", "#include \"real.hpp\"\nstruct View { glm::mat4 toClip; float haze; Real fade; };"}});
    editor.open("a.vert");
    editor.open("real.hpp");
    editor.replace("real.hpp", "float", "int");
    CHECK(editor.faultsOnce("a.vert", "host-mismatch@5") == "host-mismatch@5");
}

TEST_CASE("lenses name the twin, and each side leads to the other") {
    needLibclang();
    Editor editor({{"a.vert", shader + "layout(binding = 1) uniform Lone { float x; };\n"},
                   {"view.cpp", host + "int main() { brok en }"}});
    editor.open("a.vert");
    editor.open("view.cpp");
    CHECK_THAT(hoverOnce(editor, "view.cpp", "struct ^View", "agrees"),
               ContainsSubstring("It fills View (a.vert), and agrees."));
    CHECK_THAT(editor.hover("a.vert", "^Lone"), ContainsSubstring("No host struct is paired with it."));
    const auto firstLens = [&](std::string_view name) {
        return std::string(editor.call("textDocument/codeLens", format("{{{}}}", editor.document(name)))["result"]
                               .as<std::vector<Json>>()
                               .at(0)["command"]["title"]
                               .string());
    };
    CHECK_THAT(firstLens("a.vert"), ContainsSubstring(" · View (view.cpp) agrees"));
    CHECK(firstLens("view.cpp") == "View (a.vert) agrees");
    CHECK(twinAt(editor, "a.vert", "uniform ^View") == "view.cpp:1");
    CHECK(twinAt(editor, "a.vert", "* ^fade") == "view.cpp:4");
    CHECK(twinAt(editor, "view.cpp", "float ^haze") == "a.vert:4");

    SECTION("and nothing else is said in the host file") {
        CHECK(editor.faults("view.cpp").empty());
        CHECK(editor.hover("view.cpp", "^main").empty());
        for (const std::string_view method :
             {"textDocument/completion", "textDocument/prepareRename", "textDocument/definition"}) {
            const std::string result =
                toJson(editor.call(method, format("{{{}}}", editor.at("view.cpp", "float ^haze")))["result"]);
            CHECK(result.find("label") == std::string::npos);
            CHECK(result.find("line") == std::string::npos);
        }
    }
}

TEST_CASE("a gap is offered where that alone cures the host struct") {
    needLibclang();
    const auto [name, before, after] = GENERATE(table<std::string, std::string, std::string>({
        {"a.hpp", "struct Lamp { float range; glm::vec3 color; float fade; float cone; };",
         "struct Lamp { float range; alignas(16) glm::vec3 color; float fade; float cone; };"},
        {"a.c", "struct Lamp { float range, _pad[3]; float color[3]; float fade; float cone; };",
         "struct Lamp { float range, _pad[3]; float color[3]; float fade; float cone; unsigned char _pad0[12]; };"},
        {"a.c", "struct Lamp { float range; float _pad[3]; float color[3]; float fade; float cone; };",
         "struct Lamp { _Alignas(16) float range; float _pad[3]; float color[3]; float fade; float cone; };"},
        {"a.rs", "#[repr(C)] struct Lamp { pub range: f32, // m\n  color: [f32; 3], fade: f32, cone: f32 }",
         "#[repr(C)] struct Lamp { pub range: f32, // m\npub _pad0: [u8; 12],\n  color: [f32; 3], fade: f32, cone: "
         "f32, _pad1: [u8; 12], }"},
        {"a.hpp", "struct Lamp { float range; glm::vec3 color; int fade; float cone; };",
         "struct Lamp { float range; glm::vec3 color; int fade; float cone; };"},
    }));
    const std::string lamps = "#version 460\nstruct Lamp { float range; vec3 color; float fade; float cone; };\n"
                              "layout(binding = 0) buffer B { Lamp lamps[]; };\nvoid main() { lamps[0].fade = 0; }\n";
    Editor editor({{"a.comp", lamps}, {name, before}}, takesActions);
    editor.open("a.comp");
    REQUIRE(editor.faultsOnce("a.comp", "host-mismatch@2") == "host-mismatch@2");
    CHECK(afterFix(editor, "a.comp", 1, name) == after);
    if (after != before)
        CHECK_THAT(hostsOf({{"a.comp", lamps}, {name, after}}), ContainsSubstring(" agrees."));
}

TEST_CASE("padding brings a shared header's host side into line") {
    needLibclang();
    const std::string header =
        "#ifdef __cplusplus\nusing glm::vec3;\n#endif\nstruct S { float a; vec3 b; float c; float d; };\n";
    const std::string user = fragmentShader("#include \"a.h\"\nlayout(binding = 0) buffer B { S s[]; };");
    Editor editor({{"a.frag", user}, {"a.h", header}}, takesActions);
    editor.open("a.h");
    CHECK_THAT(hoverOnce(editor, "a.h", "struct ^S", "differs"), ContainsSubstring("The host's layout differs"));
    CHECK_THAT(hostsOf({{"a.frag", user}, {"a.h", afterFix(editor, "a.h", 3, "a.h")}}),
               ContainsSubstring("The host's layout agrees."));
}

} // namespace glslayout::test
