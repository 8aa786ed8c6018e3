// Random structs, laid out by us and then by a real compiler, which is given our numbers as assertions.

#include "analysis/support/format.hpp"
#include "analysis/twins/rust_layout.hpp"
#include "analysis/twins/sketch.hpp"
#include "tests/server/host_project.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/random.hpp"

namespace glslayout::test {
namespace {

constexpr std::size_t structsInFile = 60;

std::string cppType(Random& random, std::size_t earlier) {
    if (earlier > 0 && random.oneIn(6))
        return format("S{}", random.below(std::min<std::size_t>(earlier, 10)));
    if (random.oneIn(8))
        return format("std::array<{}, {}>", cppType(random, earlier), random.between(1, 3));
    if (hasGlm() && random.oneIn(2))
        return format("glm::{}", random.pick({"vec2", "vec3", "vec4", "ivec3", "uvec4", "dvec3", "bvec2", "u8vec3",
                                              "i16vec2", "u64vec2", "mat2", "mat3", "mat4", "mat3x4", "mat4x3",
                                              "mat2x3", "dmat3", "quat", "uint"}));
    return random.pick({"float", "double", "bool", "char", "std::uint8_t", "std::int16_t", "std::uint32_t",
                        "std::int64_t", "std::size_t", "Small", "Plain", "Real", "void*"});
}

std::string randomCpp(Random& random) {
    std::string text = "#include <array>\n#include <cstddef>\n#include <cstdint>\n";
    text += hasGlm() ? "#include <glm/glm.hpp>\n#include <glm/gtc/type_precision.hpp>\n" : "";
    text += "enum class Small : std::uint16_t {};\nenum Plain { first, second, third };\nusing Real = float;\n#define "
            "TWO 2\n";
    for (std::size_t index = 0; index < structsInFile; ++index) {
        const bool isPacked = random.oneIn(8);
        if (isPacked)
            append(text, "#pragma pack(push, {})\n", 1 << random.below(3));
        append(text, "struct {}S{} {{\n", random.oneIn(6) ? "alignas(64) " : "", index);
        for (std::size_t field = random.between(1, 7); field > 0; --field) {
            const std::string type = cppType(random, index);
            const bool mayAlign = !isPacked && type.find('S') == std::string::npos;
            const std::string declaration =
                format("{} f{}{};", type, field, random.pick({"", "", "", "[3]", "[TWO][third]"}));
            if (random.oneIn(10) && type.find("glm") == std::string::npos && mayAlign)
                append(text, "    union {{ {} int u{}; }};\n", declaration, field);
            else
                append(text, "    {}{}\n", mayAlign && random.oneIn(5) ? "alignas(16) " : "", declaration);
        }
        append(text, "}};\n{}", isPacked ? "#pragma pack(pop)\n" : "");
    }
    return text;
}

std::string rustType(Random& random, std::size_t earlier) {
    if (earlier > 0 && random.oneIn(6))
        return format("S{}", random.below(std::min<std::size_t>(earlier, 10)));
    if (random.oneIn(3))
        return format("[{}; {}]", rustType(random, earlier),
                      random.pick({"3", "TWO", "TWO * 2 - 1", "1 << TWO", "inner::N as usize", "size_of::<Real>()"}));
    return random.pick(
        {"f32", "f64", "bool", "u8", "i16", "u32", "i64", "usize", "Small", "Plain", "Real", "Wrapped", "Either"});
}

std::string randomRust(Random& random) {
    std::string text =
        "#![allow(warnings)]\nuse core::mem::{offset_of, size_of};\nconst TWO: usize = 2;\n"
        "mod inner { pub const N: u32 = 5 % 3; }\n#[repr(u16)] enum Small { A }\n#[repr(C)] enum Plain { A = 1 }\n"
        "type Real = f32;\n#[repr(transparent)] struct Wrapped(u64);\n#[repr(C)] union Either { a: [u8; 5], b: u16 }\n";
    for (std::size_t index = 0; index < structsInFile; ++index) {
        const std::string_view extra = random.pick({"", "", "", ", align(16)", ", packed", ", packed(2)"});
        append(text, "#[repr(C{})]\nstruct S{} {{\n", extra, index);
        // A packed struct may not hold an aligned one.
        for (std::size_t field = random.between(1, 7); field > 0; --field)
            append(text, "    f{}: {},\n", field,
                   rustType(random, extra.find("packed") == std::string::npos ? index : 0));
        text += "}\n";
    }
    return text;
}

void checkWithCompiler(std::string_view language, std::string text, const std::vector<HostLayout>& layouts) {
    const bool isRust = language == "rust";
    const auto require = [&](const std::string& value, Bytes expected) {
        text += isRust ? format("const _: () = assert!({} == {});\n", value, *expected)
                       : format("static_assert({} == {}, \"\");\n", value, *expected);
    };
    REQUIRE(layouts.size() == structsInFile);
    for (const HostLayout& layout : layouts) {
        INFO(layout.cause << "\n" << text);
        REQUIRE(layout.isKnown());
        const std::string& name = layout.shape.typeName;
        require(isRust ? format("size_of::<{}>()", name) : format("sizeof({})", name), layout.shape.size);
        require(isRust ? format("core::mem::align_of::<{}>()", name) : format("alignof({})", name), layout.alignment);
        for (const MemberShape& field : layout.shape.members()) {
            require(format("{}({}, {})", isRust ? "offset_of!" : "offsetof", name, field.name), field.offset);
            require(isRust ? format("size_of::<{}>()", field.typeName) : format("sizeof({}::{})", name, field.name),
                    field.size);
        }
    }
    const HostBuild build = compileHostCode(language, text);
    INFO(build.log.substr(0, 3000));
    CHECK(build.succeeded);
}

} // namespace

TEST_CASE("random C++ structs have the layouts that the real compiler and headers give them", "[property]") {
    needLibclang();
    if (!hasHostCompiler("cpp"))
        SKIP("needs a C++ compiler");
    Child clang(clangProgram(), clangOptions());
    const Project project;
    for (std::uint64_t seed = 0; seed < seedCount(3); ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        const std::string text = randomCpp(random);
        ClangJob job{
            .mainFile = project.path("a.cpp"), .file = project.path("a.cpp"), .texts = {{project.path("a.cpp"), text}}};
        for (const StructSketch& sketch : sketchFile(text, Dialect::C).structs)
            job.bodies.push_back(sketch.body.begin);
        checkWithCompiler("cpp", text, layoutsOf(std::get<ClangResult>(clang.run<ClangResult>(job))));
    }
}

TEST_CASE("random Rust structs have the layouts that rustc gives them", "[property]") {
    if (!hasHostCompiler("rust"))
        SKIP("needs rustc");
    for (std::uint64_t seed = 0; seed < seedCount(3); ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        const std::string text = randomRust(random);
        const RustModule module("/a/src/lib.rs", text);
        const RustWorkspace workspace{[&](std::string_view) { return std::vector{&module}; }};
        std::vector<HostLayout> layouts;
        for (const StructSketch& sketch : sketchFile(text, Dialect::Rust).structs)
            layouts.push_back(layOutRustStruct(workspace, module, sketch.body.begin));
        checkWithCompiler("rust", text, layouts);
    }
}

} // namespace glslayout::test
