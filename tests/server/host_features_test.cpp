#include "analysis/support/format.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

const Files lamps{
    {"a.comp", "#version 460\n#include \"lamp.hpp\"\nlayout(binding = 0) buffer Lamps { Lamp lamp; Beam beam; };\n"
               "struct Own { float x; };\nlayout(binding = 1) uniform Sky { Own own; };\nvoid main() {}\n"},
    {"lamp.hpp", "struct Lamp { float range; vec3 color; };\nstruct Beam { vec3 to; float width; };\n"},
};

std::string textOf(const Json& reply) {
    return reply["result"]["text"].as<std::string>();
}

std::string errorOf(const Json& reply) {
    return reply["error"]["message"].as<std::string>();
}

} // namespace

TEST_CASE("glslayout/export gives the code for the unsaved text") {
    Editor editor(lamps);
    editor.open("a.comp");
    const auto exported = [&](const std::string& rest) {
        return editor.call("glslayout/export", '{' + editor.document("a.comp") + R"(, "name": "Own", )" + rest + '}');
    };
    editor.replace("a.comp", "float x;", "int y;");
    const Json reply = exported(R"("language": "rust", "assertions": false)");
    CHECK_THAT(textOf(reply), ContainsSubstring("pub y: i32"));
    CHECK(reply["result"]["languageId"].as<std::string>() == "rust");
    CHECK_THAT(textOf(exported(R"("language": "c", "assertions": true)")),
               ContainsSubstring("offsetof(Own, y)") && !ContainsSubstring("typedef"));
    CHECK_THAT(errorOf(exported(R"("language": "go")")), ContainsSubstring("no host language"));

    editor.replace("a.comp", "int y;", "T y;");
    CHECK_THAT(errorOf(exported(R"("language": "c")")), ContainsSubstring("is unknown: needs `T`"));
}

TEST_CASE("code actions on a name carry what glslayout/export takes, for a client that has the commands") {
    const bool hasCommands = GENERATE(true, false);
    Editor editor(lamps, R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}}})",
                  hasCommands ? R"({"clientCommands": true})" : "{}");
    editor.open("a.comp");
    const auto commandsAt = [&](int column) {
        const std::string at = format(R"({{"line": 3, "character": {}}})", column);
        const Json reply = editor.call(
            "textDocument/codeAction",
            format(R"({{{0}, "range": {{"start": {1}, "end": {1}}}, "context": {{"only": ["refactor.extract"]}}}})",
                   editor.document("a.comp"), at));
        std::map<std::string, Json> commands;
        for (const Json& action : reply["result"].as<std::vector<Json>>())
            commands[action["title"].as<std::string>()] = action["command"];
        return commands;
    };
    CHECK(commandsAt(20).empty());
    const auto commands = commandsAt(8);
    REQUIRE(commands.size() == (hasCommands ? 2 : 0));
    if (!hasCommands)
        return;
    const Json& command = commands.at("Open host code for `Own`…");
    CHECK(command["command"].as<std::string>() == "glslayout.openHostCode");
    const Json params = command["arguments"].elements().at(0);
    const Json form = params["forms"].elements().at(5);
    CHECK(form.dump() == R"({"assertions":true,"language":"rust","title":"Rust assertions"})");

    // A client that passes the argument on as it is has the server ask.
    const auto exportAfter = [&](std::string_view answer) {
        const int id = editor.send("glslayout/export", params.dump());
        const Json question = editor.take("window/showMessageRequest");
        CHECK(question["params"]["actions"].dump() == params["forms"].dump());
        editor.answer(question, answer);
        return editor.replyTo(id);
    };
    CHECK_THAT(textOf(exportAfter(R"({"title": "Rust assertions"})")),
               ContainsSubstring("offset_of!(Own, x)") && !ContainsSubstring("pub struct"));
    CHECK(exportAfter("null")["result"].kind() == Json::Kind::Null);
}

TEST_CASE("glslayout/spirv lists the block at the position, or all") {
    needsGlslang();
    Editor editor(lamps);
    editor.open("a.comp");
    const auto spirv = [&](const std::string& params) { return editor.call("glslayout/spirv", '{' + params + '}'); };
    CHECK_THAT(textOf(spirv(editor.at("a.comp", "uniform ^Sky"))),
               ContainsSubstring("%Sky") && !ContainsSubstring("%Lamps"));
    for (const std::string& params : {editor.document("a.comp"), editor.at("a.comp", "void ^main")})
        CHECK_THAT(textOf(spirv(params)), ContainsSubstring("%Sky") && ContainsSubstring("%Lamps"));

    const Json sky = spirv(editor.at("a.comp", "uniform ^Sky"))["result"];
    CHECK(sky["text"].string().starts_with("; a.comp · comp · vulkan1.3\n"));
    const std::string named = editor.document("a.comp") + R"(, "name": "Sky")";
    editor.replace("a.comp", "uniform Sky", "uniform Dome");
    CHECK_THAT(textOf(spirv(format(R"({}, "bookmark": {})", named, sky["bookmark"].dump()))),
               ContainsSubstring("%Dome") && !ContainsSubstring("%Lamps"));
    CHECK_THAT(errorOf(spirv(named)), ContainsSubstring("no block or struct `Sky`"));

    editor.replace("a.comp", "{}", "{ oops; }");
    CHECK_THAT(errorOf(spirv(editor.document("a.comp"))), ContainsSubstring("a.comp:6: `oops`"));
}

} // namespace glslayout::test
