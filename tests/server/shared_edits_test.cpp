// An edit holds for everything that reads the text, or is refused with the reason.

#include "analysis/support/format.hpp"
#include "tests/server/code_actions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"

#include <filesystem>

namespace glslayout::test {
namespace {

std::string shader(std::string_view code) {
    return format("#version 460\n{}\nvoid main() {{}}\n", code);
}

Files lights(std::string_view second) {
    return {{"light.h", "struct Light {\n    float range;\n    vec4 color;\n    float age;\n};\n"},
            {"a.comp", shader("#include \"light.h\"\nlayout(std430, binding = 0) buffer Lights { Light lights[]; };")},
            {"b.comp", shader(second)}};
}

Action actionAt(const Files& files, const std::string& name, const std::string& marked, std::string_view title) {
    Editor editor(files, actionClient);
    editor.open(name);
    for (Action& action : actionsAt(editor, files, name, marked)) {
        if (action.title.starts_with(title))
            return action;
    }
    return {.refusal = "there is no such action"};
}

Action padLight(const Files& files) {
    return actionAt(files, "light.h", "^range", "Insert 12 bytes");
}

Json renameRange(Editor& editor, std::string_view name, std::string_view more = "") {
    editor.open("light.h");
    return editor.call("textDocument/rename",
                       format(R"({{{}, "newName": "{}"{}}})", editor.at("light.h", "^range"), name, more));
}

} // namespace

TEST_CASE("an edit to a header's struct updates the constructors of every shader and variant") {
    Files files = lights("#include \"light.h\"\n#ifdef DARK\nLight l = {1.0, vec4(2), 3.0};\n#else\nLight l = "
                         "Light(4.0, vec4(5), 6.0);\n#endif");
    CHECK_THAT(padLight(files).refusal, ContainsSubstring("inactive branch at b.comp:4"));
    files["glslayout.json"] = R"({"variants": {"lit": {}, "dark": {"defines": {"DARK": 1}}}})";
    CHECK_THAT(padLight(files).files.at("b.comp"), ContainsSubstring("{1.0, 0.0, 0.0, 0.0, vec4(2), 3.0}") &&
                                                       ContainsSubstring("Light(4.0, 0.0, 0.0, 0.0, vec4(5), 6.0)"));
    CHECK_THAT(actionAt(files, "light.h", "^Light", "Reorder").files.at("b.comp"),
               ContainsSubstring("{vec4(2), 1.0, 3.0}") && ContainsSubstring("Light(vec4(5), 4.0, 6.0)"));
}

TEST_CASE("a shader that includes the header under a switch is updated too") {
    CHECK_THAT(padLight(lights("#ifdef LIT\n#include \"light.h\"\nLight l = Light(4.0, vec4(5), 6.0);\n#endif"))
                   .files.at("b.comp"),
               ContainsSubstring("Light(4.0, 0.0, 0.0, 0.0, vec4(5), 6.0)"));
    CHECK_THAT(padLight(lights("#define MODE 2\n#if MODE == 1\n#include \"light.h\"\n#endif")).refusal,
               ContainsSubstring("b.comp may include light.h"));
}

TEST_CASE("padding is refused where another shader would suffer") {
    const auto refusalWith = [](std::string_view code) {
        return padLight(lights(format("#include \"light.h\"\n{}", code))).refusal;
    };
    CHECK_THAT(refusalWith("bool same(Light a, Light b) { return a == b; }"), ContainsSubstring("b.comp compares"));
    CHECK_THAT(refusalWith("#define _pad1 2"), ContainsSubstring("b.comp already uses the name `_pad1`"));
    CHECK_THAT(refusalWith("#include \"gone.h\""), ContainsSubstring("`gone.h`, which cannot be read"));

    const Files blocks{
        {"h.glsl", "layout(binding = 0) uniform View { float zoom; vec2 pan; } view;"},
        {"a.comp", shader("#include \"h.glsl\"")},
        {"b.comp",
         shader("#extension GL_EXT_scalar_block_layout : require\nlayout(scalar) uniform;\n#include \"h.glsl\"")}};
    CHECK(actionAt(blocks, "h.glsl", "^zoom", "Insert 4").refusal ==
          "Not safe, because in b.comp it moves `pan` from 4 to 8.");
    const Project project(blocks);
    CHECK_THAT(project.run("check --fix .").errors, ContainsSubstring("not done, because in b.comp it moves `pan`"));
    CHECK(project.read("h.glsl") == blocks.at("h.glsl"));
}

TEST_CASE("padding that depends on a configured macro must suit every variant, and is not applied unasked") {
    Files files{
        {"a.comp", shader("layout(std430, binding = 0) buffer B { T a; vec4 b; };")},
        {"glslayout.json", R"({"variants": {"one": {"defines": {"T": "float"}}, "two": {"defines": {"T": "int"}}}})"}};
    CHECK(actionAt(files, "a.comp", "^a;", "Insert 12").refusal.empty());
    CHECK(Project(files).run("check --fix .").errors.empty());
    files["glslayout.json"] =
        R"({"variants": {"one": {"defines": {"T": "float"}}, "two": {"defines": {"T": "vec2"}}}})";
    CHECK_THAT(actionAt(files, "a.comp", "^a;", "Insert 12").refusal, ContainsSubstring("moves `b` from 16 to 32"));
}

TEST_CASE("a header's block gets the extension that any of its readers lacks") {
    const Files files{{"f.glsl", "layout(std140, binding = 0) uniform Fog { float near; vec3 ink; };"},
                      {"a.comp", shader("#extension GL_EXT_scalar_block_layout : require\n#include \"f.glsl\"")},
                      {"b.comp", shader("#include \"f.glsl\"")}};
    CHECK_THAT(actionAt(files, "f.glsl", "^Fog", "Pack `Fog` as scalar").files.at("f.glsl"),
               StartsWith("#extension GL_EXT_scalar_block_layout : require\nlayout(scalar"));
}

TEST_CASE("a stage is not edited away from its partner's copy") {
    const auto pair = [](std::string_view qualifiers, const std::string& partner, std::string_view more) {
        const std::string block = format("layout({}) uniform Eye {{ float t; vec4 x; float u; }};", qualifiers);
        return Files{{"a.vert", shader(block)}, {partner, shader(block + std::string(more))}};
    };
    for (const char* partner : {"a.frag", "red.frag"})
        CHECK_THAT(
            actionAt(pair("std140, binding = 0", partner, "uniform float gain;"), "a.vert", "^t;", "Insert 12").refusal,
            ContainsSubstring("OpenGL links stages"));
    const Files vulkan = pair("set = 0, binding = 0", "a.frag", "");
    CHECK(actionAt(vulkan, "a.vert", "^t;", "Insert 12").refusal.empty());
    CHECK_THAT(actionAt(vulkan, "a.vert", "^Eye", "Reorder").refusal, ContainsSubstring("block-mismatch"));
    Files varied = vulkan;
    varied["glslayout.json"] = R"({"overrides": [{"files": ["a.frag"], "variants": {"day": {}, "night": {}}}]})";
    CHECK_THAT(actionAt(varied, "a.vert", "^Eye", "Reorder").refusal, ContainsSubstring("block-mismatch"));
}

TEST_CASE("a struct that host code uses keeps the order of its members") {
    Files files = lights("");
    files["src/scene.hpp"] = "#include \"light.h\"";
    files["src/main.cpp"] = "#include \"scene.hpp\"\nLight sun{1, {}, 2};";
    CHECK_THAT(padLight(files).refusal, ContainsSubstring("the host's code uses `Light` at main.cpp:2"));
    files["src/scene.hpp"] = "struct Light { int level; };";
    CHECK(padLight(files).refusal.empty());
}

TEST_CASE("host code counts wherever it is, and however it names the struct") {
    const auto refusalWith = [](const Files& more) {
        Files files = lights("");
        for (const auto& [name, text] : more)
            files[name] += text;
        return padLight(files).refusal;
    };
    CHECK_THAT(refusalWith({{"pch.h", "#include \"light.h\""}, {"sun.cpp", "Light sun{1, {}, 2};"}}),
               ContainsSubstring("sun.cpp:1"));
    CHECK_THAT(refusalWith({{"light.h", "#define LAMP Light\nLAMP lamp;"},
                            {"sun.cpp", "#include \"light.h\"\nLAMP sun{1, {}, 2};"}}),
               ContainsSubstring("sun.cpp:2"));
    CHECK_THAT(refusalWith({{"sun.hlsl", "#include \"light.h\"\nLight sun = {1, 0, 0, 0, 0, 2};"}}),
               ContainsSubstring("sun.hlsl:2"));
    CHECK(refusalWith({{"other/light.h", "struct Light {};"},
                       {"other/main.cpp", "#include \"light.h\"\nLight sun;"},
                       {"other/c.comp", shader("#ifdef LIT\n#include \"light.h\"\n#endif")}})
              .empty());
}

TEST_CASE("readers are found outside the nearest configuration, and through a preamble") {
    const std::string header = "struct Light { float range; vec2 color; };\n";
    const std::string maker = "Light dark = Light(0.0, vec2(0));";
    const Project project(
        Files{{".git/HEAD", ""},
              {"gpu/glslayout.json", "{}"},
              {"gpu/light.glsl", header},
              {"gpu/a.comp", shader("#include \"light.glsl\"\nlayout(binding = 0) buffer B { Light light; };")},
              {"tools/b.comp", shader("#include \"../gpu/light.glsl\"\n" + maker)},
              {"demo/glslayout.json", R"({"preamble": "#include \"../gpu/light.glsl\""})"},
              {"demo/c.comp", shader(maker)}});
    CHECK(project.run("check --fix .").status == 0);
    for (const char* name : {"tools/b.comp", "demo/c.comp"})
        CHECK_THAT(project.read(name), ContainsSubstring("Light(0.0, 0.0, vec2(0))"));
}

TEST_CASE("a copy or a default that only other conditions bring in is heeded") {
    const std::string block = "layout(binding = 0) buffer B { float a; vec2 b; };";
    const auto refusalOf = [](const Files& files, const std::string& name) {
        return actionAt(files, name, "^a;", "Insert 4").refusal;
    };
    CHECK_THAT(refusalOf({{"a.comp", shader("#ifdef TIGHT\n#include \"tight.glsl\"\n#endif\n" + block)},
                          {"tight.glsl", "layout(scalar) buffer;"}},
                         "a.comp"),
               ContainsSubstring("depends on an `#if`"));
    CHECK_THAT(refusalOf({{"a.frag", shader(block + "\n#ifdef OTHER\n" + block + "\n#endif")}}, "a.frag"),
               ContainsSubstring("a.frag:4 declares `B` too"));
    CHECK_THAT(
        refusalOf({{"mesh.vert", shader(block)},
                   {"lit.frag", shader("#define SSBO(N) layout(binding = 0) buffer N\nSSBO(B) { float a; vec2 b; };")}},
                  "mesh.vert"),
        ContainsSubstring("lit.frag:3"));
}

TEST_CASE("a rename leaves no use behind in host code, and gives it no keyword") {
    Files files = lights("");
    files["main.cpp"] = "#include \"light.h\"\nfloat of(Light light) { return light.range; }";
    Editor editor(files);
    CHECK_THAT(renameRange(editor, "reach")["error"]["message"].as<std::string>(), ContainsSubstring("main.cpp:2"));
    CHECK(renameRange(editor, "reach", R"(, "renamesHostCode": true)")["result"]["changes"].members().size() == 1);
    CHECK_THAT(renameRange(editor, "delete", R"(, "renamesHostCode": true)")["error"]["message"].as<std::string>(),
               ContainsSubstring("reserved in C++"));
    Editor alone(lights(""));
    CHECK(renameRange(alone, "delete")["result"].hasValue());
}

TEST_CASE("a rename with the host's leaves it the text that no shader can read") {
    const auto renameWith = [](std::string_view branches, const std::string& name, const std::string& marked) {
        Files files = lights("");
        files["light.h"] += format("{}\nfloat reachOf(Light light) {{ return light.range; }}\n#endif\n", branches);
        files["clock.h"] = "struct Clock { int ticks; };";
        Editor editor(files);
        editor.open(name);
        return editor.call("textDocument/rename",
                           format(R"({{{}, "newName": "other", "renamesHostCode": true}})", editor.at(name, marked)));
    };
    for (const char* branches : {"#ifdef __cplusplus", "#if defined(__cplusplus) && FAST", "#ifndef __cplusplus\n#else",
                                 "#if !defined(__cplusplus)\n#if A\n#endif\n#elif B", "#if __cplusplus >= 201103"}) {
        CAPTURE(branches);
        CHECK(renameWith(branches, "light.h", "^range")["result"]["changes"].members().size() == 1);
        CHECK(renameWith(branches, "light.h", "^reachOf")["result"].dump() == R"({"changes":{}})");
    }
    for (const char* branches :
         {"#ifdef FAST", "#if defined(__cplusplus) || defined(FAST)", "#ifdef __cplusplus\n#elif defined(FAST)"}) {
        CAPTURE(branches);
        for (const char* marked : {"^range", "^reachOf"})
            CHECK_THAT(renameWith(branches, "light.h", marked)["error"]["message"].as<std::string>(),
                       ContainsSubstring("inactive branch"));
    }
    const Json unshared = renameWith("#if 1", "clock.h", "^ticks");
    CHECK_FALSE((unshared["result"].hasValue() || unshared["error"].hasValue()));
}

TEST_CASE("a rename does not part what OpenGL links by name") {
    const std::string partner = GENERATE("a.frag", "red.frag");
    const std::string common = "#version 420\nuniform float clock;\nlayout(std140) uniform Eye { vec4 place; } eye;\n";
    Editor editor(
        Files{{"a.vert", common + "out vec2 uv;\nlayout(location = 1) out vec2 st;\nin vec3 point;\nvoid main() {}"},
              {partner, common + "in vec2 uv;\nlayout(location = 1) in vec2 st;\nvoid main() { vec3 point; }"}});
    editor.open("a.vert");
    const auto rename = [&](const std::string& marked) {
        return editor.call("textDocument/rename", format(R"({{{}, "newName": "other"}})", editor.at("a.vert", marked)));
    };
    for (const char* linked : {"^clock", "^Eye", "^place", "^uv"})
        CHECK_THAT(rename(linked)["error"].dump(),
                   ContainsSubstring(partner) && ContainsSubstring("OpenGL links stages by name"));
    for (const char* own : {"^eye", "^st;", "^point"})
        CHECK(rename(own)["result"].hasValue());
}

TEST_CASE("a member is retyped only if the code that uses it still compiles") {
    needsGlslang();
    const auto retype = [](std::string_view use) {
        const Files files{
            {"a.comp", shader(format("#extension GL_EXT_buffer_reference : require\n"
                                     "layout(buffer_reference) buffer Base {{ float kind; float size; }};\n"
                                     "layout(buffer_reference) buffer Full {{ uint kind; float size; float mass; }};\n"
                                     "void use(Base base) {{ base.kind = 1; {} }}",
                                     use))}};
        return actionAt(files, "a.comp", "^Full(base)", "Change `kind`");
    };
    CHECK(retype("float kind = Full(base).kind;").refusal.empty());
    CHECK_THAT(retype("uint kind = Full(base).kind >> 1;").refusal, ContainsSubstring("a.comp would not compile"));
}

TEST_CASE("--fix writes all of a fix or none of it, and lowers no alignment") {
    const Files files{{"light.glsl", "struct Light { float range; vec2 color; };\n"},
                      {"a.comp", shader("#include \"light.glsl\"\nlayout(binding = 0) buffer B { Light light; };")},
                      {"z.comp", shader("#include \"light.glsl\"\nLight dark = Light(0.0, vec2(0));")}};
    const Project project(files);
    CHECK_THAT(project.run("check --fix light.glsl").errors, ContainsSubstring("it also has to edit z.comp"));
    std::filesystem::permissions(project.path("z.comp"), std::filesystem::perms::owner_read);
    CHECK(project.run("check --fix .").status == 2);
    CHECK(project.read("light.glsl") == files.at("light.glsl"));
    std::filesystem::permissions(project.path("z.comp"), std::filesystem::perms::owner_all);
    CHECK(project.run("check --fix .").errors == "glslayout: fixed light.glsl\nglslayout: fixed z.comp\n");

    const std::string suspect =
        shader("#extension GL_EXT_buffer_reference : require\n#extension GL_ARB_gpu_shader_int64 : require\n"
               "layout(buffer_reference, std430) buffer Item { vec4 a[]; };\nvoid clear(uint64_t list) { Item(list + "
               "12).a[0] = vec4(0); }");
    const Project other(Files{{"a.comp", suspect}});
    CHECK_THAT(other.run("check --fix .").output, ContainsSubstring("misaligned-reference"));
    CHECK(other.read("a.comp") == suspect);
}

} // namespace glslayout::test
