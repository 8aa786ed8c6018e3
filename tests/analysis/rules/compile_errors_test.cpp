#include "analysis/compilation/carry_over.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

/// Every finding but the hints, as `rule: text`.
std::string findingsIn(const std::string& text, const Files& headers = {}) {
    const UnitPtr unit = analyseText(text, {}, headers);
    std::string summary;
    for (const Finding& finding : diagnose(*unit)) {
        const SourceFile& file = *finding.location.file;
        if (finding.severity != Severity::Hint)
            append(summary, "{}{}: {}{}", summary.empty() ? "" : "; ", finding.rule, file.text(finding.location.span),
                   &file == &unit->stream.root() ? "" : " in " + file.path());
    }
    return summary;
}

} // namespace

TEST_CASE("a compile error lies on the token that it is about") {
    needsGlslang();
    CHECK(findingsIn("void main() {\n\tfloat x = 1.0 + missing + 2.0;\n}") == "glslang: missing");
    CHECK(findingsIn("void main() { /* größe */ nothing(1, 2); }") == "glslang: nothing");
    CHECK(findingsIn("#line 500\nvoid main() { missing; }") == "glslang: missing");
    CHECK(findingsIn("#include \"a.h\"\nvoid main() {}", {{"a.h", "\r\nfloat f() { return missing; }"}}) ==
          "glslang: missing in a.h");
    CHECK(findingsIn("void main() {\n    int x;\n\n") == "glslang: ;");
    CHECK(findingsIn("void absent();\nvoid main() { absent(); }") == "glslang: absent");
}

TEST_CASE("a syntax error or a fault in a macro lies on its token or the macro's use") {
    NEEDS_CURRENT_GLSLANG("error columns");
    CHECK(findingsIn("void main() { int x = while; }") == "glslang: while");
    CHECK(findingsIn("#define BAD(x) x + missing\nvoid main() { int y = BAD(1); }") == "glslang: BAD(1)");
}

TEST_CASE("a fault in a comment lies in that comment") {
    needsGlslang();
    const std::string comment = GENERATE("// C:\\\n", "int b; // C:\\\r\n", "/* C:\\\n */");
    const UnitPtr unit =
        analyseText("#version 130\nint a;\n\n" + comment + "\nvoid main() {}", {.stage = Stage::Vertex});
    const Location place = diagnose(*unit).at(0).location;
    CHECK(lineOf(place) == 3);
    CHECK(place.file->text(place.span) == "\\");
    CHECK_THAT(findingsIn("void main() {}\n// a\n/* b */ /* c\nd"), ContainsSubstring("glslang: /*"));
}

TEST_CASE("characters that GLSL does not have are one error") {
    NEEDS_CURRENT_GLSLANG("error columns");
    const UnitPtr unit = analyseText("void main() { int größe; }");
    CHECK(diagnose(*unit).at(0).message == "`öß`: unexpected token");
    CHECK(findingsIn("void main() { int café; }") == "glslang: é");
}

TEST_CASE("a compile error is one line of bounded length") {
    needsGlslang();
    std::string words;
    for (int count = 0; count < 1000; ++count)
        words += " word";
    const UnitPtr unit = analyseText("#error \"a\tb\"" + words);
    const std::string message = diagnose(*unit).at(0).message;
    CHECK_THAT(message, StartsWith("`#error`: a b word") && EndsWith("..."));
    CHECK(message.size() < 500);
}

TEST_CASE("what glslang lacks of OpenGL is no error") {
    needsGlslang();
    const UnitPtr unit = analyseText("#version 400\nsubroutine vec4 Shade();\nsubroutine uniform Shade shade;\n"
                                     "subroutine(Shade) vec4 red() { return vec4(1); }\nvoid main() { shade(); }",
                                     {}, {}, "a.frag");
    const std::vector<Finding> findings = diagnose(*unit);
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].severity == Severity::Information);
}

TEST_CASE("a copy of a bindless sampler is no error, unless its type changes") {
    NEEDS_CURRENT_GLSLANG("bindless textures");
    const auto severityOf = [](std::string_view type) {
        const UnitPtr unit = analyseText(format("#version 460\n#extension GL_ARB_bindless_texture : require\n"
                                                "layout(std430, binding = 0) buffer B {{ sampler2D maps[]; }};\n"
                                                "void main() {{ {} map = maps[0]; }}\n",
                                                type),
                                         {.env = TargetEnv::OpenGl}, {}, "a.frag");
        return diagnose(*unit).at(0).severity;
    };
    CHECK(severityOf("sampler2D") == Severity::Information);
    CHECK(severityOf("sampler3D") == Severity::Error);
}

TEST_CASE("an extension that glslang does not know is an error only where glslang is the compiler") {
    needsGlslang();
    const auto findingsOf = [](TargetEnv env, std::string_view body) {
        const UnitPtr unit =
            analyseText(format("#version 330\n#extension GL_EXT_gpu_shader4 : require\nvoid main() {{ {} }}\n", body),
                        {.env = env}, {}, "a.frag");
        std::string summary;
        for (const Finding& finding : diagnose(*unit))
            append(summary, "{}{} ", nameOf(*finding.severity), finding.unchecked == Unchecked::Nothing ? "" : "?");
        return summary;
    };
    CHECK(findingsOf(TargetEnv::OpenGl, "") == "information ");
    CHECK(findingsOf(TargetEnv::OpenGl, "truncate(1.5); truncate(2.5);") == "information information? ");
    CHECK(findingsOf(TargetEnv::OpenGl, "int i = vec2(1);") == "information error ");
    CHECK(findingsOf(TargetEnv::OpenGl, "\n#extension GL_EXT_gpu_shader4 : disable\ntruncate(1.5);") ==
          "information information error ");
    CHECK(findingsOf(TargetEnv::Vulkan10, "") == "error ");
}

TEST_CASE("an undefined macro replaces glslang's errors") {
    needsGlslang();
    CHECK(findingsIn("buffer B { VALUE_TYPE v; };\nvoid main() { v = 1; }") == "undefined-macro: VALUE_TYPE");
    CHECK(findingsIn("shared float a[SIZE];\nvoid main() { a[SIZE - 1] = OTHER; }") == "undefined-macro: SIZE");
    CHECK(findingsIn("#define T ELEMENT\nvoid main() { float x = T(1); }") == "undefined-macro: T");
    CHECK(findingsIn("#if MODE == 1\n#else\n#error choose a mode\n#endif") == "undefined-macro: MODE");
    CHECK(findingsIn("#if ACROSS\nint step;\n#elif DOWN\nint step;\n#endif\n#if WIDE\nint size;\n#elif TALL\nint "
                     "size;\n#endif\nvoid main() { size; }") == "undefined-macro: WIDE");
}

TEST_CASE("other faults are not blamed on a macro") {
    needsGlslang();
    CHECK(findingsIn("void main() { missing; SIZE; }") == "glslang: missing; undefined-macro: SIZE");
    CHECK(findingsIn("void main() { LATE; }\nconst int LATE = 1;") == "glslang: LATE");
    CHECK(findingsIn("#ifdef DEBUG\nint count;\n#endif\nvoid main() { count; }") == "glslang: count");
    CHECK_THAT(findingsIn("#define MODE 2\n#if MODE == 2\n#error not this one\n#endif"), StartsWith("glslang"));
}

TEST_CASE("what follows from an error is left out") {
    NEEDS_CURRENT_GLSLANG("the lines of its errors");
    CHECK(findingsIn("void main() {\n    vec3 v = vec3(1);\n    v = blend(v,\n        v);\n}").find(';') ==
          std::string::npos);
    CHECK(findingsIn("void main() { int n = sizeof(float); }") == "glslang: sizeof");
}

TEST_CASE("a missing include is the only fault that is reported") {
    CHECK(findingsIn("#include \"gone.h\"\nvoid main() { fromGone(); }") == "include-not-found: \"gone.h\"");
}

TEST_CASE("earlier errors move with their text, unless their line changed") {
    needsGlslang();
    const UnitPtr before = analyseText("void a() { one; }\nvoid b() { two; }\nvoid c() { three; }\n");
    const UnitPtr after = analyseText("void a() { one; }\nvoid b() { two = 22; }\nvoid c() { three; }\n");
    CHECK(summarize(carryOver(diagnose(*before), *after)) == "glslang: one; glslang: three");
}

} // namespace glslayout::test
