#include "analysis/host/names.hpp"
#include "analysis/queries/code_lenses.hpp"
#include "tests/analysis/host/exported.hpp"

#include <fstream>
#include <sstream>

namespace glslayout::test {
namespace {

std::string readTwin(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream("tests/analysis/host/twins/" + name).rdbuf();
    REQUIRE_FALSE(text.str().empty());
    return text.str();
}

std::string assertions(std::string_view language, std::string shader, ExportOptions options = {}) {
    options.assertsOnly = true;
    return exported(language, std::move(shader), std::move(options));
}

struct Pair {
    std::string shader;
    std::string twin;
    /// What the compiler must say of the twin.
    std::string message;
    /// What corrects it.
    std::string wrong;
    std::string right;
};

} // namespace

TEST_CASE("assertions name what is wrong with a twin, and pass once it is corrected") {
    const Pair pair = GENERATE(values<Pair>({
        {"bool-width.frag", "bool-width.hpp", "gives Toggles.dither size 4", "bool dither", "std::uint32_t dither"},
        {"nested-struct-std140.frag", "nested-struct-std140.hpp", "puts Crop.down at offset 16", "alignas(8)",
         "alignas(16)"},
        {"nested-struct-std140.frag", "nested-struct-std140.hpp", "puts Crop.down at offset 16", "Span down;",
         "float gap[2]; Span down; float end[2];"},
        {"scalar-nested-tail.comp", "scalar-nested-tail.hpp", "puts Entry.slot at offset 6", "struct Tag",
         "struct [[gnu::packed]] Tag"},
        {"vec3-as-padding.frag", "vec3-as-padding.hpp", "puts Haze.shade at offset 32", "pad0[3]", "pad0[7]"},
        {"mat3-column-padding.vert", "mat3-column-padding.rs", "gives Pose.spin size 48", "[f32; 3]", "[f32; 4]"},
        {"missing-tail-padding.comp", "missing-tail-padding.rs", "gives Boid size 48, its stride", "repr(C)",
         "repr(C, align(16))"},
        {"rust-no-repr-c.vert", "rust-no-repr-c.rs", "puts Sprite.toClip at offset 16", "pub struct",
         "#[repr(C)] pub struct"},
    }));
    INFO(pair.twin);
    const std::string_view language = pair.twin.ends_with(".rs") ? "rust" : "cpp";
    if (!hasHostCompiler(language))
        SKIP("needs a compiler for " << language);
    const UnitPtr unit = analyseText(readTwin(pair.shader), {}, {}, pair.shader);
    const std::string checks = exportHostCode(*unit, {.language = findHostLanguage(language), .assertsOnly = true});

    std::string twin = readTwin(pair.twin);
    const HostBuild build = compileHostCode(language, twin + checks);
    CHECK_FALSE(build.succeeded);
    CHECK_THAT(build.log, ContainsSubstring(pair.shader + ' ' + pair.message));

    checkCompiles(language, twin.replace(twin.find(pair.wrong), pair.wrong.size(), pair.right) + checks);
}

TEST_CASE("a vector of three may be held in four only where there is room") {
    const std::string checks = assertions("c", "uniform U { vec3 a; vec3 b; float c; };");
    CHECK_THAT(checks, ContainsSubstring("sizeof(((U*)0)->a) >= 12 && sizeof(((U*)0)->a) <= 16"));
    CHECK_THAT(checks, ContainsSubstring("sizeof(((U*)0)->b) == 12"));
    checkCompiles("c", "typedef struct { float a[4]; float b[3]; float c; } U;\n" + checks);
}

TEST_CASE("a twin must reach the end of its block, fillers included") {
    const std::string checks = assertions("cpp", "uniform U { vec3 a; float _pad0; };");
    CHECK_THAT(checks, ContainsSubstring("sizeof(U) >= 16") && !ContainsSubstring("_pad0"));
}

TEST_CASE("a pointer stride is asserted only if the shader steps by it") {
    const std::string types = "struct Node { vec2 at; float w; };"
                              "layout(buffer_reference, scalar) buffer Nodes { Node node; };";
    CHECK_THAT(assertions("cpp", types), !ContainsSubstring("sizeof(Node)") && !ContainsSubstring("Nodes"));
    const std::string use = GENERATE("n[1].node.w = 0;", "n += 2;", "(n + 1).node.w = 0;", "n -= 1;");
    CHECK_THAT(assertions("cpp", types + "void f(Nodes n) { " + use + " }"), ContainsSubstring("sizeof(Node) == 16"));
}

TEST_CASE("types and members can be paired with other names, or left out") {
    const std::string shader = "struct In { float x; }; uniform U { In inner; float farZ; float type; float own; };";
    const std::string checks =
        assertions("rust", shader, {.hostNames = {{"U", "gpu::Globals"}, {"U.inner", "i"}, {"U.own", ""}, {"In", ""}}});
    checkCompiles("rust", "pub mod gpu { #[repr(C)] pub struct Globals { pub i: [f32; 4], pub far_z: f32, "
                          "pub r#type: f32, pub other: f32 } }\n" +
                              checks);
    CHECK_THAT(checks, ContainsSubstring("offset_of!(gpu::Globals, far_z) == 16"));
    CHECK_THAT(assertions("rust", shader, {.keepsCase = true}), ContainsSubstring("offset_of!(U, farZ)"));
    CHECK_THROWS_WITH(assertions("c", shader, {.hostNames = {{"U.farz", "z"}}}),
                      "`U.farz` is not among what is checked");
    CHECK_THROWS_WITH(assertions("c", shader, {.hostNames = {{"U", "U); int x("}}}),
                      ContainsSubstring("is not a name"));
}

TEST_CASE("a struct needs a twin for each layout that differs") {
    const std::string blocks = "uniform U { S s; int n; }; buffer B { S t; int m; };";
    CHECK_THAT(assertions("cpp", "struct S { vec4 a; };" + blocks), ContainsSubstring("offsetof(S, a)"));
    const std::string shader = "struct S { float a[2]; };" + blocks;
    CHECK_THAT(assertions("cpp", shader),
               ContainsSubstring("sizeof(S_std140::a) == 32") && ContainsSubstring("sizeof(S_std430::a) == 8"));
    CHECK_THROWS_WITH(assertions("cpp", shader, {.hostNames = {{"S", "Mine"}}}),
                      EndsWith("its layouts differ, and are named `S_std140` and `S_std430`"));
}

TEST_CASE("assertions that would check nothing are refused") {
    CHECK_THROWS_WITH(assertions("c", "buffer B { float values[]; };"), StartsWith("there is nothing to assert"));
}

TEST_CASE("names in snake_case") {
    const auto [name, snake] = GENERATE(table<std::string, std::string>({{"toClip", "to_clip"},
                                                                         {"MVPMatrix", "mvp_matrix"},
                                                                         {"worldUV", "world_uv"},
                                                                         {"numSMs", "num_sms"},
                                                                         {"uv0Scale", "uv0_scale"},
                                                                         {"tex2D", "tex2d"},
                                                                         {"g_Time", "g_time"},
                                                                         {"MAX_LOD", "max_lod"},
                                                                         {"as_is", "as_is"}}));
    CHECK(toSnakeCase(name) == snake);
}

TEST_CASE("assertions tell floats from integers, and pass what does not show its kind") {
    const auto [language, twin, fault] = GENERATE(table<std::string, std::string, std::string>({
        {"cpp", "struct Step { float at[2]; int count; };", ""},
        {"cpp", "struct V { int x, y; }; struct Step { V at; unsigned char count[4]; };", ""},
        {"cpp", "struct Step { float at[2]; float count; };", "makes Step.count of uint"},
        {"cpp", "struct Step { double at; unsigned count; };", "makes Step.at of float"},
        {"cpp", "#include <array>\nstruct Step { std::array<int, 2> at; unsigned count; };", "makes Step.at of float"},
        {"c", "typedef struct { float at[2]; int count; } Step;", ""},
        {"c", "typedef struct { int at[2]; int count; } Step;", "makes Step.at of float"},
        {"rust", "#[repr(C)] pub struct Step { at: [f32; 2], count: [u8; 4] }", ""},
        {"rust", "#[repr(C)] pub struct Step { at: [[i32; 1]; 2], count: u32 }", "makes Step.at of float"},
        {"rust", "#[repr(C)] pub struct Step { at: [f32; 2], count: f32 }", "makes Step.count of uint"},
    }));
    if (!hasHostCompiler(language))
        SKIP("needs a compiler for " << language);
    const HostBuild build =
        compileHostCode(language, twin + '\n' + assertions(language, "buffer Step { vec2 at; uint count; };"));
    INFO(twin << "\n" << build.log);
    CHECK(build.succeeded == fault.empty());
    CHECK_THAT(build.log, ContainsSubstring(fault));
}

TEST_CASE("a block is as large as its API wants it") {
    const std::string lens = "#version 300 es\nlayout(std140) uniform Lens { vec4 place; float zoom; };";
    CHECK_THAT(exported("cpp", lens), ContainsSubstring("sizeof(Lens) == 32"));
    CHECK_THAT(assertions("cpp", lens), ContainsSubstring("sizeof(Lens) >= 32"));
    CHECK_THAT(exported("cpp", "uniform Lens { vec4 place; float zoom; };"), ContainsSubstring("sizeof(Lens) == 20"));
    CHECK_THAT(exported("cpp", "layout(push_constant) uniform P { uint8_t a[5]; };"),
               ContainsSubstring("sizeof(P) == 8"));
    const UnitPtr unit = analyseText(lens);
    CHECK_THAT(codeLenses(*unit, unit->stream.root()).at(0).title, ContainsSubstring("OpenGL needs 32"));
}

TEST_CASE("members keep names that the platform's headers define, and the macros are restored") {
    const std::string language = GENERATE("c", "cpp");
    checkCompiles(language, "#include <errno.h>\n#define near\n#define far\n" +
                                exported(language, "uniform Lens { float near; float far; int errno; };") +
                                "int near lastError(void) { return errno; }\n");
}

TEST_CASE("Rust structs derive bytemuck's traits on request") {
    const std::string block = "buffer B { float a; };";
    CHECK_THAT(exported("rust", block, {.derivesBytemuck = true}),
               ContainsSubstring("Default, bytemuck::Pod, bytemuck::Zeroable)]"));
    CHECK_THAT(exported("rust", block), !ContainsSubstring("bytemuck"));
    CHECK_THROWS_AS(exported("cpp", block, {.derivesBytemuck = true}), ExportRefusal);
}

} // namespace glslayout::test
