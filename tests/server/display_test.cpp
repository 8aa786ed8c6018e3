// Semantic tokens, inactive text, folds and links, through LSP.

#include "analysis/support/wording.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr std::string_view refreshing = R"({"workspace": {"semanticTokens": {"refreshSupport": true}}})";

Json ask(Editor& editor, std::string_view method, std::string_view name) {
    const Json reply = editor.call(method, format("{{{}}}", editor.document(name)));
    REQUIRE_FALSE(reply["error"].hasValue());
    return reply["result"];
}

/// The text of a range on one line of ASCII.
std::string textAt(Editor& editor, std::string_view name, lsp::Position start, std::uint32_t length) {
    const SourceFile file("", editor.textOnServer(name));
    return std::string(file.text(file.lines().span(start.line)).substr(start.character, length));
}

/// Such as `a:variable`, or `[a = 1;]` for an inactive line.
std::string tokensOf(Editor& editor, std::string_view name, bool onlyInactive = false) {
    const Json legend = editor.serverCapabilities["semanticTokensProvider"]["legend"];
    const auto types = legend["tokenTypes"].as<std::vector<std::string>>();
    const auto modifiers = legend["tokenModifiers"].as<std::vector<std::string>>();
    const auto inactiveBit = std::ranges::find(modifiers, "inactive") - modifiers.begin();
    const auto data = ask(editor, "textDocument/semanticTokens/full", name)["data"].as<std::vector<std::uint32_t>>();
    std::string text;
    lsp::Position start;
    for (std::size_t i = 0; i < data.size(); i += 5) {
        start = {start.line + data[i], (data[i] == 0 ? start.character : 0) + data[i + 1]};
        const std::string word = textAt(editor, name, start, data[i + 2]);
        if ((data[i + 4] >> inactiveBit & 1) != 0 && types.at(data[i + 3]) == "comment")
            appendItem(text, " ", format("[{}]", word));
        else if (!onlyInactive)
            appendItem(text, " ", format("{}:{}", word, types.at(data[i + 3])));
    }
    return text;
}

std::string inactiveOf(Editor& editor, std::string_view name) {
    return tokensOf(editor, name, true);
}

/// Lines count from 1.
std::string foldsOf(Editor& editor, std::string_view name) {
    std::string text;
    for (const Json& fold : ask(editor, "textDocument/foldingRange", name).elements())
        append(text, "[{}-{}]", fold["startLine"].as<int>() + 1, fold["endLine"].as<int>() + 1);
    return text;
}

/// Such as `a.glsl>lib/a.glsl`.
std::string linksOf(Editor& editor, std::string_view name) {
    std::string text;
    for (const Json& link : ask(editor, "textDocument/documentLink", name).elements()) {
        const auto [start, end] = link["range"].as<lsp::Range>();
        appendItem(text, " ", textAt(editor, name, start, end.character - start.character));
        append(text, ">{}", link["target"].string().substr(editor.uri("a").size() - 1));
    }
    return text;
}

void openAs(Editor& editor, const std::string& name, std::string_view language) {
    editor.notify("textDocument/didOpen",
                  format(R"({{"textDocument": {{"uri": {}, "languageId": "{}", "version": 1, "text": {}}}}})",
                         quoteJson(editor.uri(name)), language, quoteJson(editor.project.read(name))));
}

} // namespace

TEST_CASE("the dimmed text follows the variant, a header and the settings, and the client is told") {
    Editor editor(
        {{"a.comp", "#version 460\n#include \"h.glsl\"\n#if FAST\nint a;\n#else\nint b;\n#endif\nvoid main() {}"},
         {"h.glsl", "#ifdef QUICK\n#define FAST 1\n#endif\n"},
         {"glslayout.json", R"({"variants": {"slow": {}, "quick": {"defines": {"QUICK": 1}}}})"}},
        refreshing);
    editor.open("a.comp");
    editor.open("h.glsl");
    CHECK(inactiveOf(editor, "a.comp") == "[int a;]");
    CHECK(inactiveOf(editor, "h.glsl") == "[#define FAST 1]");
    const auto afterRefresh = [&](const auto& change) {
        editor.received.clear();
        change();
        editor.take("workspace/semanticTokens/refresh");
        return inactiveOf(editor, "a.comp");
    };
    CHECK(afterRefresh([&] {
              editor.call("glslayout/select", format(R"({{{}, "variant": "quick"}})", editor.document("a.comp")));
          }) == "[int b;]");
    CHECK(inactiveOf(editor, "h.glsl").empty());
    CHECK(afterRefresh([&] { editor.replace("h.glsl", "FAST 1", "SLOW 1"); }) == "[int a;]");
    CHECK(afterRefresh([&] {
              editor.notify("workspace/didChangeConfiguration", R"({"settings": {"defines": {"FAST": "1"}}})");
          }) == "[int b;]");
}

TEST_CASE("a client that fades inactive text gets its ranges in place of tokens") {
    Editor editor({{"a.comp", "#if 0\nint a;\n// é\n#endif\nint b;"}}, "{}", R"({"dimsInactiveText": true})");
    editor.open("a.comp");
    CHECK(editor.take("glslayout/inactiveRegionsChanged")["params"]["uri"].string() == editor.uri("a.comp"));
    CHECK(tokensOf(editor, "a.comp") == "int:type b:variable");
    CHECK(ask(editor, "glslayout/inactiveRegions", "a.comp").elements().at(0).as<lsp::Range>() ==
          lsp::Range{{1, 0}, {2, 4}});
}

TEST_CASE("a range has the tokens of its lines, in the client's columns") {
    const bool isUtf8 = GENERATE(false, true);
    Editor editor({{"a.comp", "int a;\r\n/*🙂*/a\r\nint c;"}},
                  isUtf8 ? R"({"general": {"positionEncodings": ["utf-8"]}})" : "{}");
    const Json reply =
        editor.call("textDocument/semanticTokens/range",
                    format(R"({{{}, "range": {}}})", editor.document("a.comp"), toJson(lsp::Range{{1, 0}, {2, 0}})));
    const auto data = reply["result"]["data"].as<std::vector<int>>();
    REQUIRE(data.size() == 5);
    CHECK(std::vector(data.begin(), data.begin() + 3) == std::vector{1, isUtf8 ? 8 : 6, 1});
}

TEST_CASE("text is dimmed only if no stage of its file takes it") {
    Editor editor(
        Files{{"a.glsl", "#version 330\n#ifdef VERTEX\nint v;\n#else\nint f;\n#ifdef FOG\nint fog;\n#endif\n#endif\n"
                         "#if defined(VERTEX) && defined(FRAGMENT)\nint both;\n#endif\nvoid main() {}\n"}});
    editor.open("a.glsl");
    CHECK(tokensOf(editor, "a.glsl") == "VERTEX:macro int:type v:variable int:type f:variable FOG:macro [int fog;] "
                                        "VERTEX:macro FRAGMENT:macro [int both;] void:type main:function");
}

TEST_CASE("each section has its own names, folds and links, and a shared block is dimmed for all of them") {
    Editor editor({{"a.glsl", "@block common\n#ifdef LIT\nint lit;\n#endif\n#ifdef FOG\nint fog;\n#endif\n@end\n"
                              "@vs vs\nstruct x { int m; };\n@include_block common\n@end\n"
                              "@fs fs\n#define LIT\n@include_block common\n@include lib/light.glsl\nint x;\n"
                              "#if DIM\nint dim;\n#endif\n@end\n"},
                   {"lib/light.glsl", "#define DIM 0\n"}},
                  refreshing);
    editor.open("a.glsl");
    CHECK(tokensOf(editor, "a.glsl") ==
          "LIT:macro int:type lit:variable FOG:macro [int fog;] x:struct int:type m:property "
          "LIT:macro int:type x:variable DIM:macro [int dim;]");
    CHECK(foldsOf(editor, "a.glsl") == "[1-7][2-3][5-6][9-11][13-20][15-16][18-19]");
    CHECK(linksOf(editor, "a.glsl") == "lib/light.glsl>lib/light.glsl");

    editor.received.clear();
    editor.open("lib/light.glsl", "#define DIM 1\n");
    editor.take("workspace/semanticTokens/refresh");
    CHECK(inactiveOf(editor, "a.glsl") == "[int fog;]");
}

TEST_CASE("a header that only a later section includes is followed too") {
    Editor editor({{"a.glsl", "#shader vertex\n#version 330\nvoid main() {}\n#shader fragment\n#version 330\n"
                              "#include \"h.glsl\"\n#if DIM\nint dim;\n#endif\nvoid main() {}\n"},
                   {"h.glsl", "#define DIM 0\n"}},
                  refreshing);
    editor.open("a.glsl");
    CHECK(inactiveOf(editor, "a.glsl") == "[int dim;]");
    editor.received.clear();
    editor.project.write("h.glsl", "#define DIM 100\n");
    editor.take("workspace/semanticTokens/refresh");
    CHECK(inactiveOf(editor, "a.glsl").empty());
}

TEST_CASE("in host code, all lies inside the strings, and what the host fills in is left to it") {
    Editor editor(Files{{"a.js", "function f() {\n  const a = glsl`\n#if ${FOG}\nfog\n#endif\nvoid main() {\n"
                                 "  gl_Position = ${p}; // b\n}\n#if 0\nnone`; let c;\n}\n"}});
    openAs(editor, "a.js", "javascript");
    CHECK(tokensOf(editor, "a.js") ==
          "#:keyword if:keyword fog:variable #:keyword endif:keyword void:type main:function (:operator ):operator "
          "{:operator gl_Position:variable =:operator ;:operator // b:comment }:operator #:keyword if:keyword 0:number "
          "[none]");
    CHECK(foldsOf(editor, "a.js") == "[2-9][3-4][6-7]");
}

TEST_CASE("a header that the editor takes for C++ is left to that language's server") {
    Editor editor({{"a.comp", "#version 460\n#include \"shared.h\"\nvoid main() {}"},
                   {"shared.h", "#ifdef __cplusplus\nusing uint = unsigned;\n#endif\n"},
                   {"plain.cpp", "#if 0\nint a;\n#endif\n"},
                   {"strings.h", "auto a = R\"(#version 460\nvoid main() {})\";\n"}});
    for (const char* name : {"shared.h", "plain.cpp"}) {
        openAs(editor, name, "cpp");
        for (const char* method : {"textDocument/semanticTokens/full", "textDocument/foldingRange",
                                   "textDocument/documentLink", "glslayout/inactiveRegions"})
            CHECK(ask(editor, method, name).kind() == Json::Kind::Null);
        editor.close(name);
    }
    openAs(editor, "shared.h", "glsl");
    CHECK(inactiveOf(editor, "shared.h") == "[using uint = unsigned;]");
    openAs(editor, "strings.h", "cpp");
    CHECK_THAT(tokensOf(editor, "strings.h"), StartsWith("#:keyword version:keyword") && EndsWith("}:operator"));
}

TEST_CASE("an include is a link to its file, in an inactive branch too") {
    Editor editor({{"a.comp", "#version 460\n#include \"b.glsl\"\n#include \"absent.glsl\"\n#if 0\n#include <c.glsl>\n"
                              "#endif\n// #include \"b.glsl\"\nvoid main() {}"},
                   {"b.glsl", ""},
                   {"lib/c.glsl", ""},
                   {"glslayout.json", R"({"includeDirectories": ["lib"]})"}});
    editor.open("a.comp");
    CHECK(linksOf(editor, "a.comp") == "b.glsl>b.glsl c.glsl>lib/c.glsl");
}

TEST_CASE("a hover is answered ahead of the tokens of a long file") {
    std::string text = "uniform U { float first; };\n";
    for (int i = 0; i < 1000; ++i)
        append(text, "float f{}() {{ return first; }}\n", i);
    Editor editor({{"a.comp", text}});
    editor.open("a.comp");
    const int tokens = editor.send("textDocument/semanticTokens/full", format("{{{}}}", editor.document("a.comp")));
    CHECK_FALSE(editor.hover("a.comp", "^first").empty());
    CHECK(std::ranges::none_of(editor.received,
                               [](const Json& message) { return message["result"]["data"].hasValue(); }));
    CHECK(editor.replyTo(tokens)["result"]["data"].elements().size() == std::size_t{5} * (3 + 3 * 1000));
}

} // namespace glslayout::test
