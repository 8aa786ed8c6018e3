// What an editor draws of a plain file: its colours, inactive text and folds.

#include "analysis/queries/folding.hpp"
#include "analysis/queries/semantic_tokens.hpp"
#include "analysis/support/wording.hpp"
#include "tests/analysis/marked_codebase.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

/// The file with the `^`, or else the shader.
struct Viewed {
    explicit Viewed(std::string_view text) : codebase(text), views{{codebase.unit().get(), &codebase.file()}} {}

    MarkedCodebase codebase;
    std::vector<FileView> views;
};

/// Such as `a:variable.declaration`.
std::string describe(const Viewed& viewed, Span range, const SemanticTokenOptions& options = {}) {
    std::string text;
    for (const SemanticToken& token : semanticTokensIn(viewed.views, range, options)) {
        appendItem(text, " ", viewed.codebase.file().text(token.span));
        append(text, ":{}", SemanticToken::typeNames.at(static_cast<std::size_t>(token.type)));
        for (std::size_t bit = 0; bit < SemanticToken::modifierNames.size(); ++bit) {
            if ((token.modifiers >> bit & 1) != 0)
                append(text, ".{}", SemanticToken::modifierNames[bit]);
        }
    }
    return text;
}

/// Those on the line of the `^`.
std::string tokensAt(std::string_view text, const SemanticTokenOptions& options = {}) {
    const Viewed viewed(text);
    return describe(viewed, {viewed.codebase.offset(), viewed.codebase.offset() + 1}, options);
}

std::string inactiveIn(std::string_view text) {
    const Viewed viewed(text);
    std::string found;
    for (const Span span : inactiveTextOf(viewed.views))
        append(found, "[{}]", viewed.codebase.file().text(span));
    return found;
}

/// Lines count from 1.
std::string foldsIn(std::string_view text) {
    constexpr std::array kinds{"", " comment", " includes", " region"};
    std::string found;
    for (const Fold& fold : foldsOf(Viewed(text).views))
        append(found, "[{}-{}{}]", fold.firstLine + 1, fold.lastLine + 1,
               kinds.at(static_cast<std::size_t>(fold.kind)));
    return found;
}

} // namespace

TEST_CASE("a name is coloured as what it resolves to") {
    CHECK(tokensAt("^struct S { S2 m; };") == "S:struct.declaration m:property.declaration");
    CHECK(tokensAt("int a; int b;\nvoid f(int a) {\n^const int b = a; f(b); }") ==
          "int:type.defaultLibrary b:variable.declaration.readonly a:parameter f:function b:variable.readonly");
    CHECK(
        tokensAt(
            "uniform U { int m; } u; buffer B { int n; }; in float i; out float o;\nvoid f() {\n^o = i + u.m + n; }") ==
        "o:variable.global i:variable.readonly.global u:variable.readonly.global m:property.readonly "
        "n:property.global");
    CHECK(tokensAt("^readonly buffer B { vec2 v; } sample;") ==
          "B:interface.declaration vec2:type.defaultLibrary v:property.declaration.readonly "
          "sample:variable.declaration.readonly.global");
}

TEST_CASE("a built-in is told from a name that hides it") {
    CHECK(tokensAt("void f(sampler2D t) {\n^texture(t, gl_FragCoord.xy); float step; step; }") ==
          "texture:function.defaultLibrary t:parameter gl_FragCoord:variable.defaultLibrary.global xy:property "
          "float:type.defaultLibrary step:variable.declaration step:variable");
    CHECK(tokensAt("const int binding = 1;\n^layout(binding = binding) uniform;") ==
          "binding:variable.readonly.global");
}

TEST_CASE("macros are coloured, and so is what their bodies and arguments name") {
    const std::string head = "struct S { int m; };\n";
    CHECK(tokensAt(head + "^#define GET(s) s.m + g\nvoid f(S a, int g) { GET(a); }") ==
          "GET:macro.declaration s:parameter s:parameter m:property g:parameter");
    CHECK(tokensAt(head + "#define GET(s) s.m\nvoid f(S a) {\n^GET(a) + __LINE__; }") ==
          "GET:macro a:parameter __LINE__:macro.defaultLibrary");
    CHECK(tokensAt(head + "#define A 1\n^#define UNUSED S(A)") == "UNUSED:macro.declaration S:struct A:macro");
    CHECK(tokensAt("^#if defined(A) || B\n#endif") == "A:macro B:macro");
    CHECK(tokensAt("#define F(x) x\n^int F;") == "int:type.defaultLibrary F:variable.declaration.global");
    CHECK(tokensAt(head + "^#include <S>").empty());
}

TEST_CASE("a header that is read inside a function has that function's names") {
    CHECK(tokensAt("void f(int a) {\n#include \"h.glsl\"\n}\n//- h.glsl\n^a++;") == "a:parameter");
}

TEST_CASE("a token never spans lines") {
    CHECK(describe(Viewed("S lo\\\r\nng1;"), {0, 11}) ==
          "lo\\:variable.declaration.global ng1:variable.declaration.global");
    CHECK(tokensAt("/* a\n^  b\n*/", {.includesSyntax = true}) == "b:comment");
    CHECK(tokensAt("^#version 450 // \"a\"", {.includesSyntax = true}) ==
          "#:keyword version:keyword 450:number // \"a\":comment");
}

TEST_CASE("the tokens of each line are those that the whole file has there") {
    const Viewed viewed(
        "#define SCALE(v) (v * k)\nuniform float k;\n/* a\n b */\nfloat f(float x) {\n#if 0\n  x = 1;\n\n"
        "  x = 2; // c\n#endif\n  return SCALE(x) / 2;\n}\nfloat g(float k) { return SCALE(k); }\n");
    const SemanticTokenOptions options{.includesSyntax = GENERATE(false, true)};
    const SourceFile& file = viewed.codebase.file();
    std::string joined;
    for (std::uint32_t line = 0; line < file.lines().count(); ++line) {
        if (const std::string tokens = describe(viewed, file.lines().span(line), options); !tokens.empty())
            appendItem(joined, " ", tokens);
    }
    CHECK(joined == describe(viewed, {0, static_cast<std::uint32_t>(file.text().size())}, options));
    CHECK_THAT(joined, ContainsSubstring("x = 1;:comment.inactive x = 2; // c:comment.inactive"));
}

TEST_CASE("a range parses only the functions on its lines") {
    int parsed = 0;
    tokensAt("#define N n\nint n;\nvoid f() { N; }\n^void g() { N + n; }\nvoid h() { N; }",
             {.checkpoint = [&] { ++parsed; }});
    CHECK(parsed == 1);
}

TEST_CASE("the lines between the directives of a branch that is not taken are inactive") {
    CHECK(inactiveIn("#if 0\n// a\nb\n#elif 1\nc\n#elif 1\nd\n#else\n#define E\n#endif") == "[// a\nb][d][#define E]");
    CHECK(inactiveIn("#ifdef A\n#if 1\nb\n#else\n#endif\n#else\n#ifdef C\n#\nd\n#endif\n#endif") ==
          "[#if 1\nb\n#else\n#endif][#\nd]");
    CHECK(inactiveIn("#if 0 \\\r\n && 1 // a\r\n\tb\r\n  #endif\r\n") == "[\tb]");
    CHECK(inactiveIn("#endif\n#else\na\n#if 0\nb") == "[b]");
}

TEST_CASE("a header that is read twice is inactive only where it is so both times") {
    const std::string twice = "#include \"h.glsl\"\n#define A\n#include \"h.glsl\"\n//- h.glsl\n^";
    CHECK(inactiveIn(twice + "#ifndef H\n#define H\na\n#if 0\nb\n#endif\n#endif") == "[b]");
    CHECK(inactiveIn(twice + "#ifdef A\na\n#else\nb\n#endif\n#ifdef C\nc\n#endif") == "[c]");
    CHECK(inactiveIn(twice + "#pragma once\n#ifdef A\na\n#else\nb\n#endif") == "[a]");
}

TEST_CASE("brackets fold up to the line that closes them") {
    CHECK(foldsIn("void f() {\n if (a) {\n  b;\n } else {\n  c;\n }\n}") == "[1-6][2-3][4-5]");
    CHECK(foldsIn("void f(\n int a,\n int b)\n{\n a;\n {\n  b;\n }\n}") == "[1-2][3-8][6-7]");
    CHECK(foldsIn("void f() {\n g(a,\n b;\n}\n)\n}\nstruct S {\n int a;\n") == "[1-3]");
}

TEST_CASE("branches fold, and brackets pair up within each") {
    CHECK(foldsIn("#if A\na\n#elif B\n#else\nstruct S {\nb\n};\n#endif") == "[1-2][4-7][5-6]");
    CHECK(foldsIn("#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n b;\n}\nvoid g() {\n c;\n}") ==
          "[1-2][3-4][5-6][8-9]");
}

TEST_CASE("comments, includes, macros and regions fold") {
    CHECK(foldsIn("/* {\n*/\n// a\n// b\n\n// c\nint d; // e\n// f\n") == "[1-2 comment][3-4 comment]");
    CHECK(foldsIn("#include \"a\"\n\n#include \"b\"\nint c;\n#include \"d\"\n#define E { \\\n f \\\n }") ==
          "[1-3 includes][6-8]");
    CHECK(foldsIn("#pragma region a\n// #region b\n// c\n// #endregion\n#pragma endregion") ==
          "[1-5 region][2-4 region]");
}

} // namespace glslayout::test
