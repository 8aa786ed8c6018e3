#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

Files particles() {
    return {
        {"common/mote.glsl", "struct Mote {\n    /* é */ float mass;\n    vec3 drift;\n};\n"},
        {"a.comp", "#version 460\n#include \"common/mote.glsl\"\nlayout(binding = 0) buffer Swarm { Mote motes[]; };\n"
                   "void main() { motes[0].mass = 1; }\n"},
        {"b.comp", "#version 460\n#include \"common/mote.glsl\"\nvoid main() {\n    Mote m;\n#ifdef HEAVY\n"
                   "    m.mass = 2;\n#endif\n}\n"},
        {"other/mote.glsl", "struct Mote { int mass; };\n"},
        {"other/c.comp", "#version 460\n#include \"mote.glsl\"\nvoid main() {\n#if 0\n    Mote(1).mass;\n#endif\n}\n"},
        {"glslayout.json", R"({"variants": {"light": {}, "heavy": {"defines": {"HEAVY": "1"}}}})"},
    };
}

Json ask(Editor& editor, std::string_view method, std::string_view fields) {
    return editor.call(format("textDocument/{}", method), format("{{{}}}", fields));
}

std::string hintsOf(Editor& editor, std::string_view name) {
    constexpr std::string_view all =
        R"("range": {"start": {"line": 0, "character": 0}, "end": {"line": 9, "character": 0}})";
    std::string text;
    for (const Json& hint : ask(editor, "inlayHint", format("{}, {}", editor.document(name), all))["result"].elements())
        append(text, "[{} {}]", hint["position"]["character"].as<int>(), hint["label"].string());
    return text;
}

/// Such as `a.comp:3:23 `.
std::string describe(std::string_view uri, const Json& range) {
    return format("{}:{}:{} ", uri.substr(uri.rfind('/') + 1), range["start"]["line"].as<int>(),
                  range["start"]["character"].as<int>());
}

std::string placesOf(const Json& reply) {
    std::string text;
    for (const Json& location : reply["result"].elements())
        text += describe(location["uri"].string(), location["range"]);
    return text;
}

std::string renameMass(Editor& editor) {
    const Json reply = ask(editor, "rename", editor.at("a.comp", ".^mass") + R"(, "newName": "weight")");
    if (reply["error"].hasValue())
        return std::string(reply["error"]["message"].string());
    std::string text;
    for (const auto& [uri, edits] : reply["result"]["changes"].members()) {
        for (const Json& edit : edits.elements())
            text += describe(uri, edit["range"]);
    }
    return text;
}

} // namespace

TEST_CASE("hints and lenses follow the settings and the included files") {
    Editor editor(particles(),
                  R"({"workspace": {"inlayHint": {"refreshSupport": true}, "codeLens": {"refreshSupport": true}}})");
    editor.open("a.comp");
    editor.open("common/mote.glsl");
    CHECK(hintsOf(editor, "a.comp") == "[48 offset 0 · stride 32]");
    CHECK(hintsOf(editor, "common/mote.glsl") ==
          "[23 std430: offset 0 · padding 12 after][15 std430: offset 16 · padding 4 after]");

    editor.received.clear();
    editor.replace("common/mote.glsl", "vec3", "vec2");
    editor.take("workspace/inlayHint/refresh");
    CHECK(hintsOf(editor, "a.comp") == "[48 offset 0 · stride 16]");

    editor.received.clear();
    editor.notify(
        "workspace/didChangeConfiguration",
        R"({"settings": {"glslayout": {"inlayHints": {"offsets": false, "format": "hex"}, "codeLens": false}}})");
    editor.take("workspace/codeLens/refresh");
    CHECK(hintsOf(editor, "a.comp") == "[48 stride 0x10]");
    CHECK(ask(editor, "codeLens", editor.document("a.comp"))["result"].elements().empty());
}

TEST_CASE("a lens runs the byte map only for a client that has the command") {
    const bool hasCommands = GENERATE(false, true);
    Editor editor(particles(), "{}", format(R"({{"clientCommands": {}}})", hasCommands));
    const Json command = ask(editor, "codeLens", editor.document("a.comp"))["result"].elements().at(0)["command"];
    CHECK(command["title"].string() == "std430 · size 32 per element · wasted 16 per element");
    CHECK(command["command"].string() == (hasCommands ? "glslayout.showByteMap" : ""));
    if (hasCommands) {
        const Json argument = command["arguments"].elements().at(0);
        CHECK(argument["name"].string() == "Swarm");
        CHECK(argument["position"].dump() == R"({"character":27,"line":2})");
        CHECK(argument["textDocument"]["uri"].string() == editor.uri("a.comp"));
    }
}

TEST_CASE("navigation reaches closed files and other variants, and no namesake") {
    Editor editor(particles());
    editor.open("a.comp");
    const std::string mass = editor.at("a.comp", ".^mass");
    CHECK(placesOf(ask(editor, "definition", mass)) == "mote.glsl:1:18 ");
    CHECK(placesOf(ask(editor, "references", mass + R"(, "context": {"includeDeclaration": false})")) ==
          "a.comp:3:23 b.comp:5:6 ");
    CHECK(ask(editor, "documentHighlight", mass)["result"].elements().size() == 1);
    CHECK(ask(editor, "prepareRename", mass)["result"]["end"]["character"].as<int>() == 27);
    CHECK(renameMass(editor) == "a.comp:3:23 b.comp:5:6 mote.glsl:1:18 ");
}

TEST_CASE("a rename sees the disk as it is now") {
    Editor editor(particles());
    editor.open("a.comp");
    SECTION("a new includer") {
        editor.project.write("d.comp", "#version 460\n#include \"common/mote.glsl\"\nfloat f = Mote(1, vec3(0)).mass;");
        CHECK_THAT(renameMass(editor), ContainsSubstring("d.comp:2:27"));
    }
    SECTION("an includer that no variant lets include it") {
        editor.project.write("d.comp", "#version 460\n#if 0\n#include \"common/mote.glsl\"\nfloat f = m.mass;\n#endif");
        CHECK_THAT(renameMass(editor), ContainsSubstring("inactive branch at d.comp:4"));
    }
    SECTION("a shader that cannot be read") {
        editor.project.write("d.comp", std::string(limits::fileBytes + 1, ' '));
        CHECK_THAT(renameMass(editor), ContainsSubstring("d.comp cannot be read"));
    }
    SECTION("a configuration with a mistake") {
        editor.project.write("glslayout.json", "{");
        CHECK_THAT(renameMass(editor), ContainsSubstring("glslayout.json has a mistake"));
    }
}

TEST_CASE("symbols are nested for a client that can show that") {
    Editor flat(particles());
    const Json member = ask(flat, "documentSymbol", flat.document("a.comp"))["result"].elements().at(1);
    CHECK(member["containerName"].string() == "Swarm");

    Editor nested(particles(), R"({"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}})");
    const Json block = ask(nested, "documentSymbol", nested.document("a.comp"))["result"].elements().at(0);
    CHECK(block["children"].elements().at(0)["detail"].string() == "Mote[] · offset 0");
}

TEST_CASE("workspace symbols follow edits") {
    Editor editor(particles());
    const auto search = [&] {
        std::string names;
        for (const Json& symbol : editor.call("workspace/symbol", R"({"query": "mote"})")["result"].elements())
            append(names, "{} ", symbol["name"].string());
        return names;
    };
    CHECK(search() == "Mote Mote motes ");
    editor.open("other/mote.glsl", "struct Remote { int mass; };");
    CHECK(search() == "Mote motes Remote ");
}

TEST_CASE("members complete as soon as the dot is typed") {
    Editor editor(particles());
    editor.open("a.comp");
    editor.replace("a.comp", "mass = 1; }", "");
    const Json item = ask(editor, "completion", editor.at("a.comp", "[0].^"))["result"]["items"].elements().at(1);
    CHECK(item["label"].string() == "drift");
    CHECK(item["detail"].string() == "vec3 · offset 16");
}

TEST_CASE("a rename tells a quoted include from an angled one of the same name") {
    Editor editor(Files{{"glslayout.json", R"({"includeDirectories": ["lib"]})"},
                        {"types.glsl", "struct Near { int a; };"},
                        {"lib/types.glsl", "struct Far { float b; };"},
                        {"a.comp", "#version 460\n#include \"types.glsl\"\n#include <types.glsl>\nFar value;"}});
    editor.open("a.comp");
    const Json reply =
        editor.call("textDocument/rename", format(R"({{{}, "newName": "far"}})", editor.at("a.comp", "^value")));
    CHECK_THAT(reply.dump(), ContainsSubstring(R"("newText":"far")"));
}

} // namespace glslayout::test
