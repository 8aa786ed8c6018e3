#include "tests/analysis/host/exported.hpp"
#include "tests/support/squeezed.hpp"

namespace glslayout::test {
namespace {

void checkHas(std::string_view language, const std::string& shader, std::initializer_list<std::string> parts,
              const ExportOptions& options = {}) {
    const std::string text = exported(language, shader, options);
    for (const std::string& part : parts)
        CHECK_THAT(squeezed(text), ContainsSubstring(part));
    if (!options.usesLibrary)
        checkCompiles(language, text);
}

constexpr const char* tagged = "struct Tag { float weight; uint16_t kind; };";

} // namespace

TEST_CASE("a struct spells out its padding") {
    checkHas("cpp", "uniform U { bool on; vec3 at; mat3 spin; float stops[2]; };",
             {R"(// an element of U.stops (std140)
struct U_stops_padded {
 float value; // 0 float
 std::uint8_t _pad0[12];
};

// uniform U (std140)
struct U {
 std::uint32_t on; // 0 bool
 std::uint8_t _pad0[12];
 float at[3]; // 16 vec3
 std::uint8_t _pad1[4];
 float spin[3][4]; // 32 mat3
 U_stops_padded stops[2]; // 80 float[2]
};
)",
              R"(static_assert(offsetof(U, at) == 16, "test.comp puts U.at at offset 16");)",
              R"(static_assert(sizeof(U) == 112, "test.comp gives U size 112");)"});
}

TEST_CASE("each scalar is held in a number of its size") {
    const std::string shader = "layout(buffer_reference) buffer R { int8_t a; float16_t h; double d; R next; bvec2 b; "
                               "layout(row_major) mat2x3 m; };";
    checkHas("c", shader,
             {" int8_t a;", "uint16_t h; // 2 float16_t, as bits", "double d;",
              "uint64_t next; // 16 R, device address", "uint32_t b[2];", "float m[3][2]; // 32 mat2x3, row by row"});
    checkHas("rust", shader, {"pub a: i8,", "pub h: u16,", "pub d: f64,", "pub next: u64,", "pub m: [[f32; 2]; 3],"});
}

TEST_CASE("a runtime array gives a head that ends where it starts, and an element type") {
    const std::string shader = "buffer B { uint64_t id; uint count; float values[]; }; buffer Bare { vec3 points[]; };";
    checkHas("cpp", shader,
             {"#pragma pack(push, 4)\nstruct B {", "sizeof(B) == 12", "typedef float B_values_element;",
              "B_values_offset = 12 }", "sizeof(Bare_points_element) == 16"});
    checkHas("rust", shader, {"#[repr(C, packed(4))]", "pub type B_values_element = f32;"});
    CHECK_THAT(exported("c", shader), !ContainsSubstring("struct Bare {"));
}

TEST_CASE("a member that starts within another is given as a type and an offset") {
    const std::string shader = "uniform U { vec2 a; layout(offset = 0) vec4 b; };";
    checkHas("c", shader, {"float a[2];", "typedef float U_b_type[4];", "U_b_offset = 0", "sizeof(U) == 16"});
    checkCompiles("c", "typedef union { float a[2]; float b[4]; } U;\n" + exported("c", shader, {.assertsOnly = true}));
}

TEST_CASE("an array of a reference type's struct steps as the reference does") {
    checkHas("c", "layout(buffer_reference) buffer R { float x; };", {"sizeof(R) == 16"});
}

TEST_CASE("a member in a struct's tail padding gets room") {
    const std::string language = GENERATE("c", "cpp", "rust");
    checkHas(language, std::string(tagged) + "layout(scalar) buffer B { Tag tag; uint16_t slot; };",
             {"gives Tag size 6", "puts B.slot at offset 6"});
    checkHas(language, std::string(tagged) + "layout(scalar) buffer B { Tag tags[3]; uint16_t slot; };",
             {"gives Tag size 8", "gives Tag_unpadded size 6", "gives B.tags size 16", "puts B.tags_last at offset 16",
              "puts B.slot at offset 22"});
}

TEST_CASE("a struct is written once for each layout that differs") {
    const std::string blocks = "uniform U { S s; }; buffer B { S t; };";
    checkHas("cpp", "struct S { float a[2]; };" + blocks, {"S_std140 s;", "S_std430 t;"});
    checkHas("cpp", "struct S { vec4 a; };" + blocks, {"// struct S (std140, std430)\nstruct S {"});
    checkHas("cpp", "struct S { mat2x4 m; }; buffer B { S a; layout(row_major) S b; };", {" S a;", "S_row_major b;"});
    checkHas("cpp", "struct S { float a[2]; };" + blocks, {" S s;"}, {.names = {"U"}});
}

TEST_CASE("names that the host cannot use give way, and only those") {
    const std::string shader = R"(struct std { float x; }; struct u32 { float x; }; struct Light { float x; };
        uniform delete { float new; vec4 new_; float type; float self; float linux; float SIZE_MAX; float INTENSITY_MAX;
                         vec4 _pad0; std a; u32 b; Light Light; float typeof; };)";
    checkHas("c", shader,
             {"struct delete {", "float new;", "float linux_;", "float SIZE_MAX_;", "float INTENSITY_MAX;"});
    checkHas("cpp", shader,
             {"struct delete_ {", "float new_2;", "float new_[4];", "std_ a;", "Light Light_;", "float _pad0[4];",
              "_pad0_[12];"});
    checkHas("rust", shader, {"pub r#type:", "pub self_:", "pub b: u32_,", "pub Light: Light,"});
}

TEST_CASE("a Rust struct has a default however long its arrays are") {
    checkHas("rust", "buffer B { vec2 many[40][2]; };", {"impl Default for B"});
}

TEST_CASE("library types are used only where their bytes match") {
    const std::string members = "{ vec4 c; vec3 v; mat3 n; mat4 m; layout(row_major) mat4 r; mat2 q; u16vec2 s; };";
    const ExportOptions library{.usesLibrary = true};
    checkHas("cpp", "uniform U" + members,
             {"glm::vec3 v;", "glm::mat3x4 n;", "glm::mat4 m;", "glm::vec4 r[4];", "glm::mat2x4 q;", "glm::u16vec2 s;"},
             library);
    checkHas("rust", "uniform U" + members,
             {"c: glam::Vec4", "n: glam::Mat3A", "m: glam::Mat4", "q: [glam::Vec4; 2]", "s: glam::U16Vec2"}, library);
    // glam aligns these to 16, which neither scalar packing nor a head of 20 bytes allows.
    checkHas("rust", "layout(scalar) uniform U" + members,
             {"c: [f32; 4]", "n: glam::Mat3,", "m: [[f32; 4]; 4]", "q: [glam::Vec2; 2]"}, library);
    checkHas("rust", "buffer B { vec4 c; uint n; float rest[]; };", {"c: [f32; 4]"}, library);
}

TEST_CASE("two exports of one struct can be included together under namespaces") {
    const std::string shader = "uniform U { float x; };";
    const std::string first = exported("cpp", shader, {.cppNamespace = "a"});
    checkCompiles("cpp", first + first + exported("cpp", shader, {.cppNamespace = "b"}) + "a::U u; b::U v;");
}

TEST_CASE("a file's name stays text") {
    const UnitPtr unit = analyseText("uniform U { float x; };", {}, {}, "dir/\"{a}\"\n#error ?\?/\xFF\\.comp");
    for (const char* language : {"c", "cpp", "rust"})
        checkCompiles(language, exportHostCode(*unit, {.language = findHostLanguage(language)}));
}

TEST_CASE("what has no one layout is refused with the cause") {
    const auto [shader, cause] = GENERATE(table<std::string, std::string>({
        {"uniform U { float a[COUNT]; };", "the layout of `U` is unknown: needs `COUNT`"},
        {"struct S { A_TYPE a; }; buffer B { S s[]; };", "the layout of `B` is unknown: needs `A_TYPE`"},
        {"#version 330\nuniform U { float a; };", "the driver decides"},

        {"#include \"gone.h\"\nuniform U { float a; };", "cannot include `gone.h`"},
        {"struct S { float a; };", "there are no blocks"},
    }));
    CHECK_THROWS_WITH(exported("c", shader), ContainsSubstring(cause));
    CHECK_THROWS_WITH(exported("c", shader, {.assertsOnly = true}), ContainsSubstring(cause));
}

TEST_CASE("an export past its limit is refused, and a part of it is not") {
    std::string members = "int m";
    for (int i = 0; i < 75'000; ++i)
        members += ", m" + std::to_string(i);
    const std::string shader = "buffer A { " + members + "; } a; buffer B { " + members + "; } b; buffer C { int c; };";
    CHECK_THROWS_WITH(exported("c", shader), ContainsSubstring("at most 150000 blocks and members"));
    CHECK_THAT(exported("c", shader, {.names = {"C"}}), ContainsSubstring("struct C"));
}

TEST_CASE("names choose what is exported") {
    const std::string shader = "struct Idle { int i; }; uniform Known { int a; }; uniform Unknown { T b; };";
    CHECK_THAT(exported("c", shader, {.names = {"Known"}}), ContainsSubstring("struct Known"));
    CHECK_THROWS_WITH(exported("c", shader, {.names = {"Idle"}}), "no block uses `Idle`, so it has no packing");
    CHECK_THROWS_WITH(exported("c", shader, {.names = {"Nope"}}), "there is no block or struct `Nope`");
}

} // namespace glslayout::test
