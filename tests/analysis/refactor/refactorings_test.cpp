#include "analysis/proof/fix_all.hpp"
#include "tests/analysis/fixing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lone_shader.hpp"

namespace glslayout::test {
namespace {

const std::string shader = "\nvoid main() {}";
const std::string holder = "\nlayout(std430, binding = 0) buffer B { S items[]; };" + shader;

Fixed padded(std::string text, UnitOptions options = {}) {
    return quickFixed("implicit-padding", std::move(text), std::move(options));
}

/// The text of one of a shader's files after fixing all that is in it. Empty if nothing changes.
std::string allFixed(std::string text, const Files& headers = {}, const std::string& path = "test.comp") {
    const UnitPtr unit = analyseText(std::move(text), {}, headers);
    LoneShader codebase(unit);
    const auto files = fixAll(unit, path, codebase, [](const std::string& /*path*/) { return true; }).files.byPath;
    return files.empty() ? "" : files.at(path)->text();
}

} // namespace

TEST_CASE("padding keeps indentation, comments and line ends") {
    const Fixed fixed = padded("struct S {\r\n\tfloat a; // é\r\n\tvec2 b;\r\n};" + holder);
    CHECK(fixed.text == "struct S {\r\n\tfloat a; // é\r\n\tfloat _pad0;\r\n\tvec2 b;\r\n};" + holder);
    CHECK(fixed.title == "Insert 4 bytes of explicit padding after `a`");
    CHECK(fixed.safety == Safety::KeepsLayout);
    CHECK(padded("struct S { highp vec3 a, b; };" + holder).text ==
          "struct S { highp vec3 a; float _pad0; highp vec3 b; };" + holder);
}

TEST_CASE("padding takes after the file's fillers, and avoids names in use") {
    CHECK(padded("struct S { uint reserved1; vec2 b; };" + holder).text ==
          "struct S { uint reserved1; uint reserved2; vec2 b; };" + holder);
    CHECK(padded("#define _pad0\nfloat _pad2; layout(binding = 0) uniform U { vec2 a; vec4 b; };" + shader).text ==
          "#define _pad0\nfloat _pad2; layout(binding = 0) uniform U { vec2 a; float _pad1; float _pad3; vec4 b; };" +
              shader);
}

TEST_CASE("padding uses the narrow types that the record has") {
    const std::string head =
        "#version 460\n#extension GL_EXT_shader_8bit_storage : require\nlayout(binding = 0) buffer B { uint8_t a; ";
    CHECK(padded(head + "vec4 b; };" + shader).text ==
          head + "uint8_t _pad0; uint8_t _pad1; uint8_t _pad2; float _pad3[3]; vec4 b; };" + shader);
}

TEST_CASE("padding updates constructors and initializer lists") {
    CHECK(padded("#define MAKE S(1.0, vec2(0))\nstruct S { float a; vec2 b; };\n"
                 "void f() { S s = MAKE; S list[1] = {{2.0, vec2(1)}}; s = S((3.0), s.b); }" +
                 holder)
              .text == "#define MAKE S(1.0, 0.0, vec2(0))\nstruct S { float a; float _pad0; vec2 b; };\n"
                       "void f() { S s = MAKE; S list[1] = {{2.0, 0.0, vec2(1)}}; s = S((3.0), 0.0, s.b); }" +
                           holder);
}

TEST_CASE("a constructor's new argument splits no argument of a macro") {
    const auto makerAfter = [](const std::string& macros, const std::string& use) {
        const std::string text = padded(macros + "\nstruct S { float a; vec2 b; };\nS s = " + use + ";" + holder).text;
        CHECK_THAT(text, ContainsSubstring("S s = " + use + ";"));
        return text.substr(0, text.find('\n'));
    };
    CHECK(makerAfter("#define MAKE(x) S(x, vec2(0))", "MAKE(1.0)") == "#define MAKE(x) S(x, 0.0, vec2(0))");
    CHECK(makerAfter("#define MAKE(x, y) S(x, y)", "MAKE(1.0, vec2(0))") == "#define MAKE(x, y) S(x, 0.0, y)");
    CHECK(makerAfter("#define MAKE(x, y) S(x, y)\n#define ONE MAKE(1.0, vec2(0))", "ONE") ==
          "#define MAKE(x, y) S(x, 0.0, y)");
}

TEST_CASE("padding is not offered where it would change something") {
    const std::string declaration = "struct S { float a; vec2 b; };";
    CHECK(padded(declaration + holder + "layout(scalar, binding = 1) buffer C { S other; };").title.empty());
    CHECK(padded(declaration + "bool same(S x, S y) { return x == y; }" + holder).title.empty());
    CHECK(padded(declaration + "void f() { S s = S(1.0, vec2(0); }" + holder).title.empty());
    CHECK(padded("#define PAIR(N) struct N { float a; vec2 b; };\nPAIR(S) PAIR(T)" + holder).title.empty());
}

TEST_CASE("text in a macro's argument is edited where it is spelled") {
    const std::string macro = "#define DECLARE(N, BODY) struct N BODY;\n";
    CHECK(padded(macro + "DECLARE(S, { float a; vec2 b; })" + holder).text ==
          macro + "DECLARE(S, { float a; float _pad0; vec2 b; })" + holder);
}

TEST_CASE("a struct is not padded if code that no shader reads may construct it") {
    const std::string declaration = "struct S { float a; vec2 b; };\n";
    CHECK(padded(declaration + "#define NONE S(0.0, vec2(0))\nS s = NONE;\n#if 0\nvec2 v = NONE.b;\n#endif" + holder)
              .refusal == "`NONE` is in an inactive branch at test.comp:5");
    CHECK(padded(declaration + "#if 0\nS s = S(0.0, vec2(0));\n#endif" + holder).refusal ==
          "`S` is in an inactive branch at test.comp:3");
    CHECK(padded(declaration + "struct T { S s; };\n#if 0\nT t = {{0.0, vec2(0)}};\n#endif" + holder).refusal ==
          "`T` is in an inactive branch at test.comp:4");
    CHECK_THAT(padded(declaration + "#define UNUSED S(1.0, vec2(0))" + holder).refusal,
               StartsWith("`S` is in the macro `UNUSED`"));
    CHECK(padded(declaration + "S made = S(\n#ifdef X\n2.0\n#else\n1.0\n#endif\n, vec2(0));" + holder).title.empty());
}

TEST_CASE("padding is refused, with the setting that could make it move something") {
    const auto settingBehind = [](const std::string& text) {
        const Fixed fixed = padded(text + shader);
        CHECK(fixed.title.empty() != fixed.refusal.empty());
        const std::size_t begin = std::min(fixed.refusal.find("depends on"), fixed.refusal.size());
        return fixed.refusal.substr(begin, fixed.refusal.find(',') - begin);
    };
    const std::string block = "layout(binding = 0) buffer B { float a; vec2 b; };";
    const std::string sized = "layout(binding = 0) buffer B { float a[N]; vec2 b; };";
    CHECK(padded(sized + shader, {.defines = {{"N", "1"}}}).safety == Safety::NeedsReview);
    CHECK(settingBehind("layout(binding = 0) buffer B { float a;\n#ifdef X\nfloat x;\n#endif\nvec2 b; };") ==
          "depends on an `#if`");
    CHECK(settingBehind("#define ONE 1\n#ifdef X\n#define N 2\n#else\n#define N ONE\n#endif\n" + sized) ==
          "depends on `N`");
    CHECK(settingBehind("#define N 1\n#ifdef X\n#undef N\n#define N 2\n#endif\n" + sized) == "depends on `N`");
    CHECK(settingBehind("#ifndef M\n#define M 1\n#endif\nconst int N = M;\n" + sized) == "depends on `M`");
    CHECK(settingBehind("#ifndef PACK\n#define PACK\n#endif\nPACK " + block) == "depends on `PACK`");
    CHECK(settingBehind("#ifdef X\nlayout(scalar)\n#endif\n" + block) == "depends on an `#if`");
    CHECK(settingBehind("#ifdef X\nlayout(scalar) buffer;\n#endif\n" + block) == "depends on an `#if`");
    CHECK(settingBehind("struct S { float a; vec2 b; };\n#ifndef P\n#define P std430\n#endif\n"
                        "layout(P, binding = 0) buffer B { S s; };") == "depends on `P`");

    CHECK(settingBehind("#ifdef X\nfloat other;\n#endif\n#define N 1\n" + sized).empty());
    CHECK(settingBehind("#define OF(name) layout(binding = 0) buffer name##s { float a; vec2 b; };\nOF(Lamp)").empty());
    CHECK(allFixed("#include \"missing.h\"\n" + block + shader).empty());
}

TEST_CASE("a whole struct or block is padded with its tail") {
    CHECK(refactored("Insert", "struct ^S { float a; vec2 b; float c; };" + holder).text ==
          "struct S { float a; float _pad0; vec2 b; float c; float _pad1; };" + holder);
    CHECK(refactored("Insert", "layout(binding = 0) uniform ^U { vec3 a; };" + shader).title ==
          "Insert explicit padding in `U`, with its tail (changes the size of `U` from 12 to 16)");
}

TEST_CASE("reordering moves comments and constructor arguments along") {
    const Fixed fixed =
        refactored("Reorder", "struct ^S { // head\n  // of a\n  float a;\n  vec4 b; // of b\n\n  float c;\n};\n"
                              "S s = S(1.0, vec4(2), 3.0);" +
                                  holder);
    CHECK(fixed.title == "Reorder `S` to save 16 of 48 bytes (moves `a` from 0 to 16, and 2 more)");
    CHECK(
        fixed.text ==
        "struct S { // head\n  vec4 b; // of b\n  // of a\n  float a;\n\n  float c;\n};\nS s = S(vec4(2), 1.0, 3.0);" +
            holder);
    CHECK(refactored("Reorder",
                     "struct ^S { float a; vec4 b; float c; };\nS f(float x) { return S(x++, vec4(x), x); }" + holder)
              .title.empty());
}

TEST_CASE("reordering leaves no comment beside another member") {
    const std::string members =
        GENERATE("float a; /* of a */ vec4 b; float c;", "/* of a */ float a; vec4 b; float c;",
                 "float a; vec4 b; // of b\n float c;", "float c; vec4 b;\n float a; // of a\n");
    CHECK(refactored("Reorder", "struct ^S { " + members + " };" + holder).title.empty());
    CHECK(refactored("Reorder", "struct ^S { /* of a */ float a;\nvec4 b;\nfloat c;\n};" + holder).text ==
          "struct S { vec4 b;\n/* of a */ float a;\nfloat c;\n};" + holder);
}

TEST_CASE("reordering finds what sorting by alignment misses, and leaves an unsized array last") {
    const auto block = [](const std::string& members) { return "layout(binding = 0) buffer B { " + members + " };"; };
    CHECK(refactored("Reorder", block("^vec3 a; vec3 b; float c; float d; vec4 e[];")).text ==
          block("vec3 a; float c; vec3 b; float d; vec4 e[];"));
    CHECK(
        refactored("Reorder", block("^float a[3]; vec3 b; vec3 c;")).title.starts_with("Reorder `B` to save 4 of 44"));
    CHECK(refactored("Reorder", block("^vec4 a; float b;")).title.empty());
}

TEST_CASE("offsets are written, and a packing brings its extension") {
    const Fixed offsets =
        refactored("Write", "layout(binding = 0) buffer ^B { float a; layout(row_major) mat2 b; };" + shader);
    CHECK(offsets.text ==
          "layout(binding = 0) buffer B { layout(offset = 0) float a; layout(row_major, offset = 8) mat2 b; };" +
              shader);
    CHECK(offsets.safety == Safety::KeepsLayout);
    const Fixed scalar =
        refactored("Pack `B` as scalar", "#version 460\nlayout(std430, set = 0, binding = 0) buffer ^B { vec3 a[]; };");
    CHECK(scalar.title == "Pack `B` as scalar (changes the stride of `a` from 16 to 12)");
    CHECK(scalar.text == "#version 460\n#extension GL_EXT_scalar_block_layout : require\nlayout(scalar, set = 0, "
                         "binding = 0) buffer B { vec3 a[]; };");
}

TEST_CASE("fixing all gives blocks distinct names, and leaves what is unsafe or silenced") {
    const std::string rest =
        "layout(binding = 2) uniform W { float e; vec3 pad; };\n"
        "layout(binding = 3) uniform X { float f; vec2 g; }; // glslayout: ignore implicit-padding" +
        shader;
    const std::string text = "#include \"s.h\"\nlayout(binding = 0) uniform U { float a; vec2 b; };\n"
                             "layout(binding = 1) uniform V { float c; vec2 d; S s; };\n" +
                             rest;
    const Files headers{{"s.h", "struct S { float a; vec2 b; };\nlayout(binding = 4) uniform H { float h; vec2 i; };"}};
    CHECK(allFixed(text, headers) ==
          "#include \"s.h\"\nlayout(binding = 0) uniform U { float a; float pad0; vec2 b; };\n"
          "layout(binding = 1) uniform V { float c; float pad1; vec2 d; S s; };\n" +
              rest);
    CHECK(allFixed(text, headers, "s.h") == "struct S { float a; float _pad0; vec2 b; };\nlayout(binding = 4) uniform "
                                            "H { float h; float H_pad0; vec2 i; };");
}

} // namespace glslayout::test
