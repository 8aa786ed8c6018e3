// Headers with several readers, and results that depend on files which are not open.

#include "analysis/support/format.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout::test {
namespace {

std::string shader(std::string_view declarations, std::string_view body = "") {
    return format("#version 460\n#extension GL_EXT_scalar_block_layout : require\n{}\nvoid main() {{ {} }}\n",
                  declarations, body);
}

Files meshes() {
    return {{"mesh.h", "struct Bone { vec3 place; float weight; };\nstruct Skin { float scale; vec2 shift; };\n"
                       "struct Spare { float a; vec2 b; };\n"},
            {"a.comp",
             shader("#include \"mesh.h\"\nlayout(std430, binding = 0) buffer Bones { Bone bones[]; };", "Skin local;")},
            {"z.comp", shader("#include \"mesh.h\"\nlayout(scalar, binding = 0) buffer Skins { Skin skins[]; };")}};
}

/// Enough readers of `common.glsl` that no request reads them all on the event loop.
Files crowd() {
    Files files{{"common.glsl", "struct Dot { vec4 place; };\n"}};
    for (int i = 0; i < 400; ++i)
        files[format("s{}.comp", i)] =
            shader("#include \"common.glsl\"\nlayout(binding = 0) buffer B { Dot dot; };", "dot.place.x = 0;");
    return files;
}

} // namespace

TEST_CASE("a header's struct has the packings of all its readers") {
    Editor editor(meshes());
    editor.open("a.comp");
    editor.open("mesh.h");
    const auto hoverOnce = [&](const std::string& name, const std::string& marked, std::string_view part) {
        editor.waitUntil([&] { return editor.hover(name, marked).find(part) != std::string::npos; });
        return editor.hover(name, marked);
    };
    CHECK_THAT(hoverOnce("mesh.h", "^shift", "Skins"), ContainsSubstring("offset 4 ") &&
                                                           ContainsSubstring("scalar, as in Skins") &&
                                                           !ContainsSubstring("std140"));
    CHECK_THAT(editor.hover("mesh.h", "vec2 ^b"),
               ContainsSubstring("std140") && ContainsSubstring("No block uses Spare"));
    CHECK_THAT(hoverOnce("a.comp", "^Skin local", "Skins"),
               ContainsSubstring("scalar, as in Skins") && !ContainsSubstring("std140"));

    editor.replace("a.comp", "Bone bones[]", "Skin skins[]");
    CHECK_THAT(hoverOnce("mesh.h", "^shift", "std430"), ContainsSubstring("std430, as in Bones: offset 8 ") &&
                                                            ContainsSubstring("scalar, as in Skins: offset 4 "));
}

TEST_CASE("`show` labels a packing that no block gives") {
    const Project project(meshes());
    CHECK_THAT(project.run("show --type Skin mesh.h").output,
               ContainsSubstring("scalar, as in Skins") && !ContainsSubstring("std140"));
    CHECK_THAT(project.run("show --type Skin a.comp").output, ContainsSubstring("scalar, as in Skins"));
    CHECK_THAT(project.run("show a.comp").output, ContainsSubstring("No block of this shader uses Skin"));
    CHECK_THAT(project.run("show --format json --type Spare mesh.h").output,
               ContainsSubstring(R"("in_no_block":true)"));
}

TEST_CASE("a struct gets no packing from a shader that gives it other members") {
    const Project project(Files{
        {"light.h", "struct Light { T range; T color; };"},
        {"a.comp", shader("#define T float\n#include \"light.h\"\nlayout(std430, binding = 0) buffer A { Light l; };")},
        {"b.comp",
         shader("#define T vec3\n#include \"light.h\"\nlayout(scalar, binding = 0) buffer B { Light l; };")}});
    CHECK_THAT(project.run("show light.h").output,
               ContainsSubstring("std430, as in A") && !ContainsSubstring("as in B"));
}

TEST_CASE("a header follows the shader that the user was last in, with its variant") {
    const std::string text = shader("#include \"data.glsl\"", "values[0] = T(0);");
    Editor editor(Files{{"data.glsl", "layout(std430, binding = 0) buffer Data { T values[]; };"},
                        {"a.comp", text},
                        {"b.comp", text},
                        {"glslayout.json",
                         R"({"variants": {"one": {"defines": {"T": "float"}}, "two": {"defines": {"T": "vec2"}}}})"}});
    editor.open("b.comp");
    editor.call("glslayout/select", format(R"({{{}, "variant": "two"}})", editor.document("b.comp")));
    // An editor's preview tab closes as the next file opens.
    editor.close("b.comp");
    editor.open("data.glsl");
    CHECK_THAT(editor.hover("data.glsl", "^values"), ContainsSubstring("stride 8"));
    editor.open("a.comp");
    CHECK_THAT(editor.hover("data.glsl", "^values"), ContainsSubstring("stride 4"));
}

TEST_CASE("an edit to a header shows the shaders that it breaks, open or not") {
    needsGlslang();
    Files files = meshes();
    files["z.comp"] = shader("#include \"mesh.h\"", "Skin skin; skin.scale;");
    Editor editor(files);
    editor.open("mesh.h");
    editor.replace("mesh.h", "scale", "size");
    CHECK(editor.faultsOnce("z.comp", "glslang@4") == "glslang@4");
    editor.replace("mesh.h", "size", "scale");
    CHECK(editor.faultsOnce("z.comp", "").empty());
}

TEST_CASE("`check` of a header lists what needs attention in its includers, and none of their hints") {
    needsGlslang();
    const Project project(
        Files{{"common.glsl", "struct Dot { vec4 place; };"},
              {"a.comp", shader("#include \"common.glsl\"\nlayout(binding = 0) buffer B { float a; Dot dot; };",
                                "dot.age = 0;")}});
    const Project::Run run = project.run("check --all common.glsl");
    CHECK(run.status == 1);
    CHECK_THAT(run.output, StartsWith("a.comp:5:") && !ContainsSubstring("implicit-padding"));
    CHECK_THAT(project.run("check --all a.comp").output, ContainsSubstring("implicit-padding"));
}

TEST_CASE("a shader that another includes is checked both ways") {
    needsGlslang();
    const Project project(
        Files{{"a.comp", "void main() {\n#ifdef WIDE\nint wide = one;\n#else\nint narrow = two;\n#endif\n}"},
              {"wide.comp", "#define WIDE\n#include \"a.comp\""}});
    for (const std::string_view paths : {".", "a.comp"})
        CHECK_THAT(project.run(format("check {}", paths)).output,
                   ContainsSubstring("a.comp:3:") && ContainsSubstring("a.comp:5:"));
}

TEST_CASE("a fragment behind a false condition gets no errors about its includer's names") {
    needsGlslang();
    const Project project(Files{{"main.frag", "#version 330\n#define MODE 2\nuniform float clock;\n#if MODE == "
                                              "1\n#include \"wave.glsl\"\n#endif\nvoid main() {}"},
                                {"wave.glsl", "float wave() { return sin(clock); }"}});
    CHECK_THAT(project.run("check --all .").output,
               ContainsSubstring("leaves out its `#include` at main.frag:5") && ContainsSubstring("0 errors"));
}

TEST_CASE("a mismatch appears when the header that the other stage lacks is created") {
    const std::string folder = GENERATE("", "include/");
    Editor editor(Files{{"p.vert", shader("layout(binding = 0) uniform Eye { mat4 now; vec4 at; };")},
                        {"p.frag", shader("#include \"eye.glsl\"")}});
    editor.open("p.vert");
    REQUIRE(editor.faultsOnce("p.vert", "").empty());
    editor.project.write(folder + "eye.glsl", "layout(binding = 0) uniform Eye { vec4 at; };");
    CHECK(editor.faultsOnce("p.vert", "block-mismatch@3") == "block-mismatch@3");
}

TEST_CASE("saving tries glslang again after it gave no result") {
    needsGlslang();
    Editor editor;
    editor.open("a.comp", "#version 320 es\n#extension GL_EXT_buffer_reference2 : require\n"
                          "layout(buffer_reference) buffer R { ivec4 x; };\nvoid main() { R r; r = r + 1; }");
    REQUIRE(editor.faultsOnce("a.comp", "glslang@1") == "glslang@1");
    editor.received.clear();
    editor.notify("textDocument/didSave", format("{{{}}}", editor.document("a.comp")));
    CHECK(editor.faultsOnce("a.comp", "glslang@1") == "glslang@1");
}

TEST_CASE("a hover is answered ahead of an earlier request that reads the whole project") {
    Editor editor(crowd());
    editor.open("s0.comp");
    const std::string place = editor.at("s0.comp", "dot.^place");
    const int rename = editor.send("textDocument/rename", format(R"({{{}, "newName": "spot"}})", place));
    const int hover = editor.send("textDocument/hover", format("{{{}}}", place));
    CHECK(editor.replyTo(rename)["result"]["changes"].members().size() == 401);
    const auto firstReply = std::ranges::find_if(editor.received, [&](const Json& message) {
        return message["id"].dump() == std::to_string(rename) || message["id"].dump() == std::to_string(hover);
    });
    CHECK((*firstReply)["id"].as<int>() == hover);
    CHECK(editor.call("textDocument/references", format("{{{}}}", place))["result"].elements().size() == 401);
}

TEST_CASE("a request that reads the whole project is dropped when it is cancelled, or when its text changes") {
    Editor editor(crowd());
    editor.open("s0.comp");
    const std::string params = format(R"({{{}, "newName": "spot"}})", editor.at("s0.comp", "dot.^place"));
    const int cancelled = editor.send("textDocument/rename", params);
    editor.notify("$/cancelRequest", format(R"({{"id": {}}})", cancelled));
    CHECK(editor.replyTo(cancelled)["error"]["code"].as<int>() == -32800);
    const int overtaken = editor.send("textDocument/rename", params);
    editor.replace("s0.comp", "void main", "\nvoid main");
    CHECK(editor.replyTo(overtaken)["error"]["code"].as<int>() == -32801);
}

} // namespace glslayout::test
