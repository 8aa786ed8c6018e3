#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

std::string_view stageOf(std::string name, std::string text = "") {
    return nameOf(analyseText(std::move(text), {}, {}, std::move(name))->target().stage);
}

std::string_view envOf(std::string text) {
    return nameOf(analyseText(std::move(text), {}, {}, "a.vert")->target().env);
}

} // namespace

TEST_CASE("the stage comes from a pragma, the name, then the code") {
    CHECK(stageOf("a.frag", "#pragma shader_stage(compute)") == "comp");
    CHECK(stageOf("cull.comp.glsl") == "comp");
    CHECK(stageOf("3.3.shader.vs") == "vert");
    CHECK(stageOf("mesh.glsl", "void main() { gl_Position = vec4(0); }") == "vert");
    CHECK(stageOf("a.glsl", "void main() { gl_Position = vec4(0); EmitVertex(); }") == "geom");
    CHECK(stageOf("a.glsl", "shared float tile[4];") == "comp");
    CHECK(stageOf("a.glsl", "hitAttributeEXT vec2 uv; layout(location = 0) rayPayloadInEXT vec3 p;") == "rchit");
    CHECK(stageOf("blur_vs.glsl") == "vert");
}

TEST_CASE("OpenGL and Vulkan are told apart by what only one of them has") {
    CHECK(envOf("#version 330\nvoid main() {}") == "opengl");
    CHECK(envOf("#version 300 es\nvoid main() {}") == "opengl");
    CHECK(envOf("#version 460\nuniform mat4 view;") == "opengl");
    CHECK(envOf("#version 460\nuniform struct { vec3 tint; } light;") == "opengl");
    CHECK(envOf("#version 460\nvoid main() { gl_VertexID; }") == "opengl");
    CHECK(envOf("#version 460\nuniform sampler2D albedo;") == "vulkan1.3");
    CHECK(envOf("#version 420\nlayout(set = 0, binding = 0) uniform U { float a; };") == "vulkan1.3");
    CHECK(envOf("#version 400\nvoid main() { gl_VertexIndex; }") == "vulkan1.3");
}

TEST_CASE("correct code for each kind of target gets no error") {
    const auto [env, text] = GENERATE(table<std::string, std::string>({
        {"opengl-spirv",
         "#version 460\nlayout(constant_id = 0) const int n = 1;\nlayout(location = 0) uniform vec4 at;"},
        {"vulkan1.3", "#version 430\nlayout(constant_id = 0) const int n = 1;"},
        {"vulkan1.3", "#version 430\nlayout(local_size_x_id = 0) in;"},
        {"opengl", "#version 450\nvec4 read(sampler2D sampler) { return texture(sampler, vec2(0)); }"},
        {"opengl", "attribute vec4 at;\nvoid main() { gl_Position = gl_ModelViewProjectionMatrix * at; }"},
        {"webgl", "precision mediump float;\nvarying vec2 uv;\nuniform sampler2D albedo;\n"
                  "void main() { gl_FragColor = texture2D(albedo, uv); }"},
    }));
    const UnitPtr unit = analyseText(text, {}, {}, "a.glsl");
    CHECK(nameOf(unit->target().env) == env);
    CHECK(summarize(diagnose(*unit)).empty());
}

TEST_CASE("a half-typed type does not change the target") {
    CHECK(envOf("#version 460\nuniform sampl albedo;") == "vulkan1.3");
    CHECK(envOf("#version 460\nstruct Light { vec3 at; };\nuniform Light sun;") == "opengl");
}

TEST_CASE("macros follow the inferred target") {
    const UnitPtr unit = analyseText(
        "#version 330\nlayout(std140) uniform B {\n#ifdef VULKAN\nvec4 a;\n#endif\nfloat z; };", {}, {}, "a.vert");
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "z@0");
}

TEST_CASE("a header or snippet needs no version, extensions or main") {
    const UnitPtr unit = analyseText("layout(buffer_reference, scalar) buffer Node { uint64_t next; };\n"
                                     "float slope(float x) { return dFdx(x); }",
                                     {}, {}, "node.glsl");
    CHECK(summarize(diagnose(*unit)).empty());
}

TEST_CASE("the macro that hides a shared header's C side is defined") {
    const Files headers{{"shared.h", "#ifndef SHARED_H\n#define SHARED_H\n#ifndef IN_SHADER\ntypedef float "
                                     "vec2[2];\n#endif\nstruct S { vec2 v; };\n#endif"}};
    const UnitPtr unit = analyseText(
        "#version 460\n#include \"shared.h\"\nlayout(binding = 0) buffer B { float a; S s; };\nvoid main() {}", {},
        headers);
    CHECK(unit->inferredDefines == std::vector<std::string>{"IN_SHADER"});
    CHECK(offsetsOf(blockNamed(*unit, "B")) == "a@0 s@8");
    CHECK(summarize(diagnose(*unit)).empty());
}

} // namespace glslayout::test
