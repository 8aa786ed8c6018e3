// Real compilers and real CMake, run beside glslayout.

#include "analysis/compilation/verify.hpp"
#include "analysis/support/format.hpp"
#include "protocol/json/json.hpp"
#include "server/project/analysis.hpp"
#include "server/project/project.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {
namespace {

void needsPrograms(std::initializer_list<std::string_view> programs) {
    needsGlslang();
    for (const std::string_view program : programs) {
        if (Project().shell(format("command -v {} >found", program)) != 0)
            SKIP("needs " << program);
    }
}

UnitPtr unitIn(const Project& folder, std::string_view name, std::string variant = {}) {
    glslayout::Project project({.defaultRoot = folder.root()});
    Snapshot snapshot(project);
    return analyseFile(snapshot, folder.path(name), {.variant = std::move(variant)}).unit;
}

/// Holds our offsets against those in a file of SPIR-V, and gives how many agree.
std::size_t compareOffsets(const Project& project, const Unit& unit, std::string_view spirv) {
    REQUIRE(project.shell(format("spirv-dis --no-indent {} -o listing", spirv)) == 0);
    const Verification verification = verify(unit, readSpirvTypes(project.read("listing")).value());
    CHECK(verification.differences == std::vector<std::string>());
    CHECK(verification.unknown == 0);
    return verification.agreed;
}

/// Runs a command, and checks that we give its verdict and its offsets. Returns whether it compiles.
bool compilesForBoth(Files files, const std::string& name, const std::string& command) {
    const std::string line = format("{} {} -o out.spv", command, name);
    files["compile_commands.json"] = format(R"([{{"file": "{}", "command": {}}}])", name, quoteJson(line));
    const Project project(files);
    const bool compiles = project.shell(line + " >log 2>&1") == 0;
    const std::string ours = project.run("check --format json " + name).output;
    INFO(line << '\n' << files[name] << '\n' << project.read("log") << ours);
    CHECK(compiles == (ours.find(R"("severity":"error")") == std::string::npos));
    if (compiles)
        compareOffsets(project, *unitIn(project, name), "out.spv");
    return compiles;
}

/// A shader, with commands that compile it and commands that do not.
struct FlagCase {
    std::string name;
    std::string text;
    std::vector<std::string> passing;
    std::vector<std::string> failing;
};

const std::string compute = "#version 450\nvoid main() {}\n";
const std::string includes = "#version 450\n#extension GL_GOOGLE_include_directive : require\n";
const std::string blockOfT = "layout(binding = 0) buffer B { T a; float z; };\nvoid main() {}\n";

const std::vector<FlagCase> flagCases{
    {"a.comp",
     compute + "layout(binding = 0) ACCESS buffer B { float a[N + 1]; float z; };",
     {"glslc -DN -DACCESS", "glslang -V -DN=2 --D ACCESS=readonly", "glslang -V -DN=1 -UN -DN=3 -DACCESS",
      "glslang -V '-P#define N 4' --define-macro ACCESS"},
     {"glslc -DN=1 -DACCESS=1"}},
    {"a.comp",
     compute + "uniform U { float a; };",
     {"glslc -fauto-bind-uniforms -fubo-binding-base comp 2", "glslang -V --amb --sub 3"},
     {"glslc", "glslang -V", "glslang -V --aml"}},
    {"a.frag",
     "#version 450\nin vec4 shade;\nvoid main() {}",
     {"glslc -fauto-map-locations", "glslang -V --aml"},
     {"glslc -fauto-bind-uniforms", "glslang -G"}},
    {"a.rgen",
     "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}",
     {"glslc --target-spv=spv1.4", "glslc --target-env=vulkan1.2", "glslang -V --target-env spirv1.4",
      "glslang --target-env spirv1.4 --target-env vulkan1.1"},
     {"glslc", "glslang --target-env vulkan1.1", "glslang --target-env vulkan1.2 --target-env spirv1.3"}},
    {"a.vert",
     "#version 450\nlayout(location = 0) uniform mat4 m;\nvoid main() { gl_Position = m[gl_VertexID]; }",
     {"glslang -V -R --amb", "glslang --client opengl100", "glslc --target-env=opengl"},
     {"glslang -V", "glslang --client vulkan100"}},
    {"a.comp",
     "#version 310 es\nlayout(binding = 0) buffer B { double a; };\nvoid main() {}",
     {"glslc -std=450", "glslc -std=450core"},
     {"glslc", "glslc -std=450 -Werror", "glslang -V --glsl-version 450"}},
    {"a.comp",
     "layout(binding = 0) buffer B { float a[__VERSION__]; float z; };\nvoid main() {}",
     {"glslc -std=450", "glslc -std=310es", "glslang -V --glsl-version 460"},
     {"glslc", "glslang -V", "glslang -V -d", "glslang -V --glsl-version 320es"}},
    {"a.comp",
     "#version 430\nlayout(binding = 0) buffer B { float a[__VERSION__]; float z; };\nvoid main() {}",
     {"glslc -std=450", "glslang -V --glsl-version 460"},
     {}},
    {"a.comp",
     compute + "layout(local_size_x = 2048) in;",
     {"glslc '-flimit=MaxComputeWorkGroupSizeX 2048'", "glslc -flimit-file wide.conf"},
     {"glslc", "glslang -V"}},
    {"a.frag", "#version 450\nint a[gl_MaxDrawBuffers - 8];\nvoid main() {}", {"glslang -V"}, {"glslc"}},
    {"a.comp",
     compute + "#extension GL_NONE_such : enable\n",
     {"glslc", "glslc -w -O0 -g", "glslang -V -w --quiet"},
     {"glslc -Werror"}},
    {"a.comp", "#version 450\n", {}, {"glslc", "glslang -V"}},
    {"a.comp",
     compute + "void missing();\nvoid unused() { missing(); }",
     {"glslang -V", "glslang -V --keep-uncalled"},
     {}},
    {"a.glsl", compute, {"glslc -fshader-stage=compute", "glslang -V -S vert"}, {"glslang -V -S geom"}},
    {"a.comp", "#version 450\n#include \"t.glsl\"\n" + blockOfT, {"glslc"}, {"glslang -V"}},
    {"a.comp", includes + "#include \"lib/h.glsl\"\n" + blockOfT, {"glslc -Iinc", "glslang -V -Iinc"}, {"glslc"}},
    {"a.comp", includes + "#include <t.glsl>\n" + blockOfT, {"glslc -I inc", "glslang -V -Iinc"}, {"glslc"}},
    {"a.comp",
     includes + "#include \"once.glsl\"\n#include \"once.glsl\"\nvoid main() {}",
     {},
     {"glslc", "glslang -V"}},
};

} // namespace

TEST_CASE("a command's verdict and offsets are ours too") {
    needsPrograms({"glslc", "glslang", "spirv-dis"});
    NEEDS_CURRENT_GLSLANG("the flags and include order of today's compilers");
    for (const FlagCase& row : flagCases) {
        const Files files{{row.name, row.text},
                          {"t.glsl", "#define T vec4\n"},
                          {"inc/t.glsl", "#define T float\n"},
                          {"lib/h.glsl", "#include \"t.glsl\"\n"},
                          {"once.glsl", "#pragma once\nint once;\n"},
                          {"wide.conf", "MaxComputeWorkGroupSizeX 4096\n"}};
        for (const bool passes : {true, false}) {
            for (const std::string& command : passes ? row.passing : row.failing) {
                INFO(command << '\n' << row.text);
                CHECK(compilesForBoth(files, row.name, command) == passes);
            }
        }
    }
}

TEST_CASE("HLSL offsets are those of the compilers") {
    needsPrograms({"glslc", "glslang", "spirv-dis"});
    NEEDS_CURRENT_GLSLANG("HLSL offsets after arrays and matrices");
    const std::vector<std::string> types{"float",  "vec2",    "vec3",     "vec4",    "mat2x3",     "mat3x2",
                                         "double", "dvec3",   "f16vec3",  "u8vec2",  "float[2]",   "vec3[2]",
                                         "Inner",  "mat2[2]", "Inner[2]", "Pointer", "Pointer[2]", "double[2]"};
    std::string text = "#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
                       "#extension GL_EXT_scalar_block_layout : require\n#extension GL_EXT_buffer_reference : require\n"
                       "struct Inner { float a; vec3 b; float c[2]; };\n"
                       "layout(buffer_reference) buffer Pointer { float a; vec3 b; };\n";
    int count = 0;
    for (const std::string& first : types) {
        std::string members;
        for (std::size_t i = 0; i < types.size(); ++i)
            append(members, "{0} a{1}; {2} b{1}; float c{1}; ", first, i, types[i]);
        append(text, "struct S{} {{ {} }};\n", ++count, members);
        int index = 0;
        for (const char* kind :
             {"uniform", "buffer", "layout(std140) uniform", "layout(row_major) uniform", "layout(scalar) buffer"})
            append(text, "layout(binding = 0) {0} B{1}_{2} {{ {3} S{1} s; vec2 z; }} b{1}_{2};\n", kind, count, ++index,
                   members);
    }
    text += "void main() {}\n";
    for (const char* command : {"glslang --target-env vulkan1.2 --hlsl-offsets", "glslc -fhlsl-offsets"})
        CHECK(compilesForBoth({{"a.comp", text}}, "a.comp", command));
}

TEST_CASE("commands are found in the files that CMake generates") {
    const bool isNinja = GENERATE(true, false);
    needsPrograms({"cmake", isNinja ? "ninja" : "make", "glslc", "glslangValidator", "spirv-dis"});
    const Project project({{"my shaders/a.comp", includes + "#include \"n.glsl\"\n"
                                                            "layout(binding = 0) buffer B { T a[N]; float z; };\n"
                                                            "void main() {}\n"},
                           {"my inc/n.glsl", "#define N 3\n"},
                           {"CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\n"
                                              "add_subdirectory(sub)\n"},
                           {"sub/CMakeLists.txt", R"cmake(
        set(shader "${CMAKE_SOURCE_DIR}/my shaders/a.comp")
        add_custom_command(OUTPUT narrow.spv wide.spv DEPENDS "../my inc/n.glsl" "${shader}" VERBATIM
            COMMAND glslc "-DT=mediump float" "-I${CMAKE_SOURCE_DIR}/my inc" "${shader}" -o narrow.spv
            COMMAND ${CMAKE_COMMAND} -E env A=1 glslangValidator -V -DT=vec4 "-I../../my inc" "${shader}" -o wide.spv)
        add_custom_target(shaders ALL DEPENDS narrow.spv))cmake"}});
    const int status = project.shell(
        format("(cmake -S . -B build -G '{}' && cmake --build build) >log 2>&1", isNinja ? "Ninja" : "Unix Makefiles"));
    INFO(project.read("log"));
    REQUIRE(status == 0);
    for (const auto& [variant, offset] : {std::pair("narrow.spv", 12U), std::pair("wide.spv", 48U)}) {
        const UnitPtr unit = unitIn(project, "my shaders/a.comp", variant);
        CHECK(unit->blocks().at(0)->members.back().offset == offset);
        CHECK(compareOffsets(project, *unit, format("build/sub/{}", variant)) > 0);
    }
}

} // namespace glslayout::test
