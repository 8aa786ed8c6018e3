// A host struct's layout is right, or else unknown.

#include "analysis/support/format.hpp"
#include "analysis/twins/clang_job.hpp"
#include "tests/server/host_project.hpp"

namespace glslayout::test {
namespace {

/// What is said of a host struct `Lamp` for `float range; vec3 color; float spots[4];` at 0, 16 and 28.
std::string lampIn(Files files) {
    files["lamp.frag"] = fragmentShader(
        "// glslayout: host Lamp\nlayout(std430, binding = 0) buffer B { float range; vec3 color; float spots[4]; };");
    return hostsOf(files);
}

std::string lampWith(const std::string& spots) {
    return "struct Lamp { float range; alignas(16) float color[3]; " + spots + " };\n";
}

std::string rustLampWith(const std::string& spots) {
    return "#[repr(C)] pub struct Lamp { range: f32, _pad: [u8; 12], color: [f32; 3], " + spots + " }\n";
}

std::string commands(const std::string& flags) {
    return format(R"([{{"directory": ".", "file": "a.cpp", "command": "c++ {} -c a.cpp"}}])", flags);
}

} // namespace

TEST_CASE("what Clang would silently guess at leaves a layout unknown") {
    needLibclang();
    const std::string plain = lampWith("float spots[4];");
    const auto [trap, source, cause] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {"an unknown member", lampWith("engine::Spots spots;"), "engine"},
        {"an unknown base", "struct Lamp : Base { float range; float color[3]; };", "Clang reports"},
        {"a broken typedef", "typedef Real Spot;\n" + lampWith("Spot spots[4];"), ""},
        {"a broken typedef as a template argument",
         "#include <array>\ntypedef Real A; using Spot = A;\n" + lampWith("std::array<Spot, 4> spots;"), ""},
        {"an enum with an unknown base", "enum class Spot : Small { a };\n" + lampWith("Spot spots[4];"), "Small"},
        {"a length from a broken enumerator", "enum { first = MISSING, count };\n" + lampWith("float spots[count];"),
         "MISSING"},
        {"a length from a broken constant",
         "enum { first = MISSING };\nconst int count = first + 1;\n" + lampWith("float spots[count];"), "MISSING"},
        {"a typedef that a flag selects",
         "#ifdef WIDE\ntypedef float Spot;\n#else\ntypedef short Spot;\n#endif\n" + lampWith("Spot spots[4];"), "WIDE"},
        {"a length that a flag selects",
         "#if MANY\n#define N 4\n#else\n#define N 1\n#endif\n#define COUNT (N)\n" + lampWith("float spots[COUNT];"),
         "MANY"},
        {"a length with a default", "#ifndef N\n#define N 1\n#endif\n" + lampWith("float spots[N];"), "N"},
        {"a length that a flag redefines",
         "#define N 1\n#ifdef MANY\n#undef N\n#define N 4\n#endif\n" + lampWith("float spots[N];"), "MANY"},
        {"an include that a flag selects",
         "#ifndef WIDE\n#include \"narrow.hpp\"\n#endif\n" + lampWith("Spot spots[4];"), "WIDE"},
        {"a conditional among the members", lampWith("\n#ifdef SPOTS\nfloat spots[4];\n#endif\n"), "SPOTS"},
        {"a conditional among the enumerators",
         "enum { a,\n#ifdef MORE\nb,\n#endif\ncount };\n" + lampWith("float spots[count];"), "MORE"},
        {"packing that a flag selects", "#ifdef TIGHT\n#pragma pack(1)\n#endif\n" + plain, "TIGHT"},
        {"packing in a missing header", "#include <pshpack1.h>\n" + plain, "pshpack1.h"},
        {"packing that a missing header pushed", "#include \"tight.h\"\n" + plain + "#pragma pack(pop)\n", "packing"},
        {"an unknown macro that declares fields", lampWith("DECLARE_SPOTS(4);"), "Clang reports"},
        {"an unknown macro on a field", lampWith("ALIGNED(4) float spots[4];"), "Clang reports"},
        {"an unknown macro behind the struct", "struct Lamp { float range; float color[3]; } PACKED;", "PACKED"},
        {"a misspelled type", "typedef short Spots;\n" + lampWith("Spot spots[4];"), "Spot"},
        {"a half-typed member", lampWith("float spots[4] float"), "Clang reports"},
        {"a virtual method", lampWith("float spots[4]; virtual void f();"), "virtual"},
        {"two bases", "struct A { float range; }; struct B { float b; }; struct Lamp : A, B { float color[3]; };",
         "bases"},
    }));
    INFO(trap);
    const std::string said = lampIn({{"a.cpp", source}, {"narrow.hpp", "typedef short Spot;\n"}});
    CHECK_THAT(said, ContainsSubstring("is not checked: "));
    CHECK_THAT(said, ContainsSubstring(cause));
}

TEST_CASE("errors and conditionals that cannot change a layout leave it known") {
    needLibclang();
    const std::string plain = lampWith("float spots[4];");
    const std::string source = GENERATE_COPY(
        "#include <engine/all.hpp>\nengine::Thing broken;\n" + plain,
        lampWith("float spots[4] = {engine::one()}; Lamp(Missing m) : range{m} {} static Gone gone; Gone f() const;"),
        "#ifndef A_H\n#define A_H\ntypedef float Spot;\n#endif\n" + lampWith("Spot spots[4];"),
        "#define WIDE\n#ifdef WIDE\ntypedef float Spot;\n#else\ntypedef short Spot;\n#endif\n" +
            lampWith("Spot spots[4];"),
        "#ifdef __cplusplus\ntypedef float Spot;\n#endif\n" + lampWith("Spot spots[4];"),
        "#ifndef NO_LAMPS\nconstexpr int count = 4;\n" + lampWith("float spots[count];") + "#endif\n",
        "struct Scene { Missing m; static constexpr int count = 4; };\n" + lampWith("float spots[Scene::count];"),
        "template <class T, int N> struct Row { T values[N]; };\n" + lampWith("Row<float, 4> spots;"),
        lampWith("union { float spots[4]; int bits[4]; };"),
        std::string(
            "struct Head { float range; }; struct Lamp : Head { alignas(16) float color[3]; float spots[4]; };"),
        "void draw(Missing& m) { m.begin(); if (m.ready()) {\n" + plain + "} }",
        std::string("struct { float range; alignas(16) float color[3]; float spots[4]; } Lamp;"),
        "const char* text = R\"(struct Lamp { \")\"; /* struct Lamp { */ char c = '{'; int n = 1'000;\n" + plain,
        "\xEF\xBB\xBF// gr\xC3\xBC\xC3\x9F \\\r\n struct Lamp {\r\n" + plain);
    INFO(source);
    CHECK_THAT(lampIn({{"a.cpp", source}}), ContainsSubstring(" agrees."));
}

TEST_CASE("headers are found by their names, and one that fails alone is read through its includer") {
    needLibclang();
    const std::string lamp = lampWith("Spot spots[4];");
    CHECK_THAT(lampIn({{"src/lamp.hpp", "#include <engine/spot.hpp>\n" + lamp},
                       {"include/engine/spot.hpp", "using Spot = float;"}}),
               ContainsSubstring(" agrees."));
    CHECK_THAT(lampIn({{"lamp.h", lamp}, {"a.c", "typedef float Spot;\n#include \"lamp.h\"\nint class;"}}),
               ContainsSubstring(" agrees."));
}

TEST_CASE("real headers are read where the prelude is not enough") {
    needLibclang();
    CHECK_THAT(
        lampIn({{"a.c", "#include <float.h>\n#include <stdalign.h>\n" + lampWith("float spots[FLT_RADIX * 2];")}}),
        ContainsSubstring(" agrees."));
    CHECK_THAT(lampIn({{"a.cpp", "#include <maths/spot.h>\n" + lampWith("Spot spots[4];")},
                       {"third_party/maths/spot.h", "typedef float Spot;"}}),
               ContainsSubstring(" agrees."));
}

TEST_CASE("the build's flags settle what a macro selects") {
    needLibclang();
    const std::string source =
        "#ifdef WIDE\ntypedef float Spot;\n#else\ntypedef short Spot;\n#endif\n" + lampWith("Spot spots[4];");
    CHECK_THAT(lampIn({{"a.cpp", source}, {"compile_commands.json", commands("-DWIDE")}}),
               ContainsSubstring(" agrees."));
    CHECK_THAT(lampIn({{"a.cpp", source}, {"compile_commands.json", commands("-O2")}}),
               ContainsSubstring(" differs: spots"));
}

TEST_CASE("only flags that bear on parsing reach Clang") {
    using Words = std::vector<std::string>;
    const Words gcc{
        "g++",       "-DA=1",         "-U",         "B",        "-Iinc",   "-isystem", "/sys",         "-std=c++17",
        "-m32",      "-fplugin=x.so", "-Xclang",    "-load",    "-Xclang", "-Dx.so",   "-include-pch", "a.pch",
        "-fmodules", "@more",         "--config=c", "-B/tools", "-MF",     "a.d",      "-include",     "pre.h",
        "-o",        "a.o",           "/Data/a.cpp"};
    CHECK(parsingFlags(gcc, "/b") ==
          Words{"-DA=1", "-UB", "-I/b/inc", "-isystem/sys", "-std=c++17", "-m32", "--read-first=/b/pre.h"});
    CHECK(parsingFlags(Words{"C:\\VC\\cl.exe", "/DA", "/Zp4", "/I", "c:/inc", "/Yupch.h"}, "c:/b") ==
          Words{"-DA", "-fpack-struct=4", "-Ic:/inc"});
}

TEST_CASE("where the build may align GLM's vectors, only a layout that is the same either way is known") {
    needLibclang();
    const auto [name, text] = GENERATE(table<std::string, std::string>({
        {"CMakeLists.txt", "add_compile_definitions(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES)"},
        {"other.cpp", "#define GLM_FORCE_DEFAULT_ALIGNED_GENTYPES\n"},
    }));
    const std::string moving = "#include <glm/glm.hpp>\nstruct Lamp { float range; glm::vec3 color; float spots[4]; };";
    CHECK_THAT(lampIn({{"a.cpp", moving}}), ContainsSubstring(" differs: color"));
    CHECK_THAT(lampIn({{"a.cpp", moving}, {name, text}}), ContainsSubstring("not checked: it depends on whether GLM_"));
    CHECK_THAT(lampIn({{"a.cpp", "struct Lamp { float range; glm::vec2 a; };"}, {name, text}}),
               ContainsSubstring("not checked"));
    CHECK_THAT(lampIn({{"a.cpp", "struct Lamp { glm::vec4 color; float range; };"}, {name, text}}),
               ContainsSubstring(" differs: range"));
}

TEST_CASE("Rust's constants, aliases and imports are followed") {
    const std::string spots = "spots: Spots,";
    const Files files = GENERATE_COPY(
        Files{{"src/a.rs", "const N: usize = (1 << 3) / 2; type Spots = [f32; N];" + rustLampWith(spots)}},
        Files{{"src/a.rs",
               "use crate::limits::{self, Spot as S};" + rustLampWith("pub(crate) spots: [S; limits::N as usize]")},
              {"src/limits.rs", "pub const N: u32 = 0x4_u32; #[repr(transparent)] pub struct Spot(pub f32);"},
              {"other/src/limits.rs", "pub const N: u32 = 9;"}},
        Files{{"src/a.rs", "use crate::maths::*;" + rustLampWith(spots)},
              {"src/maths.rs", "pub use cgmath::Vector4 as V; pub type Spots = V<f32>;"}},
        Files{{"src/a.rs",
               rustLampWith("/* /* } */ */ r#spots: na::Vector4<f32>") + "fn f<'a>(x: &'a str) -> char { '{' }"}},
        Files{{"src/a.rs", "use ultraviolet::*;" + rustLampWith("spots: Vec4")}},
        Files{{"src/a.rs", "type Spots = u8; fn f() { type Spots = [f32; 4];" + rustLampWith(spots) + "}"}});
    INFO(files.at("src/a.rs"));
    CHECK_THAT(lampIn(files), ContainsSubstring(" agrees."));
}

TEST_CASE("glam's SIMD types align to 16, unless a feature may change that") {
    const std::string source = "use glam::Vec4;" + rustLampWith("spots: Vec4");
    CHECK_THAT(lampIn({{"src/a.rs", source}}), ContainsSubstring("is at offset 28 in B (std430) but at 32"));
    CHECK_THAT(lampIn({{"src/a.rs", source}, {"Cargo.toml", R"(glam = { features = ["scalar-math"] })"}}),
               ContainsSubstring("not checked"));
}

TEST_CASE("a Rust struct in any doubt is unknown") {
    const std::string spots = "spots: Spots";
    const std::string source = GENERATE_COPY(
        rustLampWith(spots), "use elsewhere::Spots;" + rustLampWith(spots),
        "#[cfg(a)] type Spots = u8; #[cfg(not(a))] type Spots = [f32; 4];" + rustLampWith(spots),
        rustLampWith("#[cfg(feature = \"spots\")] spots: [f32; 4]"), "#[repr_std140]" + rustLampWith("spots: [f32; 4]"),
        "#[derive(Clone, ShaderType)]" + rustLampWith("spots: u8"),
        "struct Spots { a: f32, b: u8 }" + rustLampWith(spots), "enum Spots { A, B }" + rustLampWith(spots),
        "type Spots = [Spots; 2];" + rustLampWith(spots), "const N: usize = N + 1;" + rustLampWith("spots: [f32; N]"),
        rustLampWith("spots: [f32; count()]"), rustLampWith("spots: [f32; 260 as u8 as usize]"),
        rustLampWith("spots: [f32; 4] more"));
    INFO(source);
    CHECK_THAT(lampIn({{"src/a.rs", source}, {"src/unrelated.rs", "pub type Spots = u8;"}}),
               ContainsSubstring("is not checked"));
}

} // namespace glslayout::test
