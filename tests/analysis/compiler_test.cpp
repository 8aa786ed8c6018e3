#include "analysis/compilation/spirv_types.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/compile_job.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout {
namespace {

/// A line for each message: `file:line token: text`.
std::string messagesOf(const CompileJob& job) {
    std::string text;
    for (const CompileMessage& message : compile(job).messages) {
        if (message.file)
            append(text, "{}:{} ", *message.file, message.line);
        append(text, "{}{}: {}\n", message.isError ? "" : "warning ", message.token, message.text);
    }
    return text;
}

CompileJob jobWithIncludes(std::vector<CompileFile> files, std::vector<CompileInclude> includes) {
    return {.preamble = "#extension GL_GOOGLE_include_directive : enable",
            .files = std::move(files),
            .includes = std::move(includes)};
}

std::optional<std::uint32_t> lastOffsetIn(const CompileJob& job, std::string_view block) {
    const auto types = readSpirvTypes(compile(job).spirv);
    INFO(messagesOf(job));
    REQUIRE(types);
    REQUIRE(types->findBlock(block));
    return types->findBlock(block)->members.back().offset;
}

TEST_CASE("glslang's version is that of the package") {
    CHECK_THAT(glslangVersion(), StartsWith(format("{}.", GLSLAYOUT_GLSLANG_MAJOR)));
}

TEST_CASE("compiling goes on after an error, without follow-on errors") {
    CHECK(messagesOf(jobFor("void main() {\n  vec3 a = p.xyz + q;\n  int b = 1.5;\n  vec2 c = f(1);\n}\n")) ==
          "0:2 p: undeclared identifier\n"
          "0:2 q: undeclared identifier\n"
          "0:3 =: cannot convert from 'const float' to 'temp highp int'\n"
          "0:4 f: no matching overloaded function found\n");
}

TEST_CASE("columns count bytes from 1") {
    NEEDS_CURRENT_GLSLANG("error columns");
    const CompileResult result = compile(jobFor("\t/* é */ float a = nope;\n"));
    REQUIRE(result.messages.size() == 1);
    CHECK(result.messages[0].column == 21);
}

TEST_CASE("a missing #endif is reported only when the parse reached the end") {
    CHECK_THAT(messagesOf(jobFor("#if 1\nfloat a;\n")), EndsWith(": missing #endif\n"));
    const std::string messages = messagesOf(jobFor("#if 1\nfloat a b;\n#endif\n"));
    CHECK_THAT(messages, StartsWith("0:2 : syntax error"));
    CHECK(std::ranges::count(messages, '\n') == 1);
}

TEST_CASE("a text that stops short is not blamed on tokens that it does not have") {
    const std::string text = GENERATE("float a", "float a\n", "void f(\n", "void main() {\n");
    CHECK_THAT(messagesOf(jobFor(text)), ContainsSubstring("syntax error, unexpected end of file"));
    CHECK_THAT(messagesOf(jobFor(GENERATE("float a int", "float a\nint b;\n"))), ContainsSubstring("unexpected INT"));
}

TEST_CASE("a message of several lines stays one message") {
    CHECK_THAT(messagesOf(jobFor("float a = float(1.0hf);\n")),
               ContainsSubstring("Possible extensions include: GL_AMD_gpu_shader_half_float, GL_"));
}

TEST_CASE("warnings are kept apart from errors") {
    CHECK(messagesOf(jobFor("#extension GL_no_such : enable\n")) ==
          "0:1 warning #extension: extension not supported: GL_no_such\n");
}

TEST_CASE("errors in the preamble and from linking have no file") {
    CompileJob job = jobFor("float a;\n");
    job.preamble = "#error early";
    CHECK(messagesOf(job) == "#error: early\n");
    CHECK(messagesOf(jobFor("float a;\n", CompileGoal::Link)) ==
          ": Missing entry point: Each stage requires one entry point\n");
}

TEST_CASE("includes are resolved for each includer, and errors name the right file") {
    CHECK(messagesOf(jobWithIncludes({{"#include \"a.h\"\nfloat z = third;\n"},
                                      {"#include <a.h>\nfloat y = second;"},
                                      {"\n\nfloat x = first;\n"}},
                                     {{0, "a.h", 1}, {1, "a.h", 2, true}})) == "2:3 first: undeclared identifier\n"
                                                                               "1:2 second: undeclared identifier\n"
                                                                               "0:2 third: undeclared identifier\n");
}

TEST_CASE("a file on disk is not included") {
    CHECK(messagesOf(jobWithIncludes({{"#include \"LICENSE\"\n"}}, {})) ==
          "0:1 #include: Could not process include directive for header name: LICENSE\n");
}

TEST_CASE("#pragma once is honoured, and repeated errors are given once") {
    CompileJob job = jobWithIncludes(
        {{"#include \"a.h\"\n#include \"a.h\"\n#include \"a.h\"\n"}, {"#pragma once\nfloat a;\n", true}},
        {{0, "a.h", 1}});
    CHECK(messagesOf(job).empty());
    job.files[1].includeOnce = false;
    CHECK(messagesOf(job) == "1:2 a: redefinition\n");
}

TEST_CASE("includes stop at their limits") {
    const std::string twice = "#include \"a.h\"\n#include \"a.h\"\n";
    CHECK(messagesOf(jobWithIncludes({{twice}}, {{0, "a.h", 0}})) ==
          "0:1 #include: includes are nested more than 200 deep for header name: a.h\n");

    CompileJob doubling = jobWithIncludes({{twice}}, {});
    for (std::uint32_t file = 1; file <= 40; ++file) {
        doubling.files.push_back({file < 40 ? twice : ""});
        doubling.includes.push_back({file - 1, "a.h", file});
    }
    CHECK_THAT(messagesOf(doubling), ContainsSubstring("more than 20000 files are included"));
}

TEST_CASE("#line moves __LINE__ but not messages") {
    CHECK(messagesOf(jobWithIncludes(
              {{"#line 100 7\n#include \"a.h\"\nfloat b = second;\n"}, {"  # line 50 \"other.h\"\nfloat a = first;\n"}},
              {{0, "a.h", 1}})) == "1:2 first: undeclared identifier\n0:3 second: undeclared identifier\n");
    CHECK(messagesOf(jobFor("#line 100\n#if __LINE__ != 100 || __FILE__ != 0\n#error wrong\n#endif\n")).empty());
}

TEST_CASE("a byte-order mark and any line ending give the same messages") {
    const std::string_view mark = GENERATE("", "\xEF\xBB\xBF");
    const std::string_view end = GENERATE("\n", "\r\n", "\r");
    CHECK(messagesOf(jobWithIncludes({{format("{0}#version 310 es{1}#include \"a.h\"{1}int b = second;{1}", mark, end)},
                                      {format("{0}#define A{1}{1}int a = first;{1}", mark, end)}},
                                     {{0, "a.h", 1}})) ==
          "1:3 first: undeclared identifier\n0:3 second: undeclared identifier\n");
}

TEST_CASE("a #version in a comment is none") {
    const Target old{.env = TargetEnv::OpenGl, .version = 460, .profile = Profile::Compatibility};
    const std::string main = "void main() { gl_FragColor = vec4(1); }\n";
    CHECK(messagesOf(jobFor("/*/\n#version 460\n*/" + main, CompileGoal::Parse, old)).empty());
    CHECK_THAT(messagesOf(jobFor("/**/ // /*\n#version 460\n" + main, CompileGoal::Parse, old)),
               ContainsSubstring("gl_FragColor"));
}

TEST_CASE("the target's version and profile apply only without #version") {
    const Target es{.env = TargetEnv::OpenGl, .version = 310, .profile = Profile::Es};
    CHECK(messagesOf(jobFor("#if __VERSION__ != 310 || !GL_ES\n#error\n#endif\n", CompileGoal::Parse, es)).empty());
    CHECK(messagesOf(jobFor("#version 450\n#if __VERSION__ != 450\n#error\n#endif\n", CompileGoal::Parse, es)).empty());
}

TEST_CASE("plain OpenGL has none of SPIR-V's rules") {
    const std::string text = "#version 450\nuniform float a;\nlayout(packed) uniform U { float b; };\n";
    CHECK(messagesOf(jobFor(text, CompileGoal::Parse, {.env = TargetEnv::OpenGl})).empty());
    CHECK(compile(jobFor(text)).hasErrors());
}

TEST_CASE("locations and bindings may be left out") {
    const TargetEnv env = GENERATE(TargetEnv::OpenGlSpirv, TargetEnv::Vulkan13);
    CHECK(messagesOf(jobFor("in vec2 uv; out vec4 colour; uniform sampler2D image; buffer B { vec4 b; };\n"
                            "void main() { colour = texture(image, uv) + b; }\n",
                            CompileGoal::Spirv, {.env = env}))
              .empty());
}

TEST_CASE("device limits refuse nothing") {
    CHECK(messagesOf(jobFor("layout(local_size_x = 2048, local_size_z = 128) in;\n"
                            "layout(binding = 500) uniform sampler2D image;\n"
                            "layout(binding = 7) uniform atomic_uint counter;\n"
                            "void main() { textureLodOffset(image, vec2(0), 0, ivec2(-32, 31)); }\n",
                            CompileGoal::Link, {.stage = Stage::Compute, .env = TargetEnv::OpenGl}))
              .empty());
}

TEST_CASE("each target gets its SPIR-V version") {
    using enum TargetEnv;
    for (const auto& [env, minor] :
         {std::pair{OpenGlSpirv, 0U}, {Vulkan10, 0U}, {Vulkan11, 3U}, {Vulkan12, 5U}, {Vulkan13, 6U}, {Vulkan14, 6U}}) {
        const CompileResult result = compile(jobFor("void main() {}", CompileGoal::Spirv, {.env = env}));
        CHECK_THAT(result.spirv, ContainsSubstring(format("; Version: 1.{}\n", minor)));
    }
}

TEST_CASE("plain OpenGL yields SPIR-V, also from a version that has none") {
    CHECK(lastOffsetIn(jobFor("#version 150\nuniform float loose;\nlayout(std140) uniform U { float a; vec3 b; };\n"
                              "out vec4 colour;\nvoid main() { colour = vec4(b, loose); }\n",
                              CompileGoal::Spirv, {.env = TargetEnv::OpenGl, .version = 150}),
                       "U") == 16U);
}

TEST_CASE("a unit without main yields its types") {
    const Stage stage = GENERATE(Stage::Fragment, Stage::Geometry, Stage::TessControl, Stage::TessEvaluation);
    CHECK(lastOffsetIn(jobFor("buffer B { float a; vec2 b; };\nfloat f() { return a; }\nfloat g = f(); // end",
                              CompileGoal::Spirv, {.stage = stage}),
                       "B") == 8U);
}

TEST_CASE("preprocessing expands macros and checks nothing else") {
    const CompileResult result = compile(jobFor("#define JOIN(a, b) a##b\nJOIN(no, pe) +\n", CompileGoal::Preprocess));
    CHECK(result.messages.empty());
    CHECK_THAT(result.preprocessed, ContainsSubstring("nope +"));
}

} // namespace
} // namespace glslayout
