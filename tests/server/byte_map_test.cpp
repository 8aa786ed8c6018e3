#include "analysis/support/format.hpp"
#include "server/platform/system.hpp"
#include "tests/server/editor.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

const Files project{{"mote.glsl", "struct Mote { vec3 position; float life; vec3 drift; };\n"},
                    {"a.comp", R"(#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "mote.glsl"
layout(std430, binding = 0) buffer Swarm { uint alive; Mote motes[]; };
layout(buffer_reference, std430) buffer Node { uint kind; uint8_t depth; };
layout(buffer_reference, std430) buffer Leaf { uint kind; vec4 colour; };
layout(push_constant) uniform Push { Node node; };
void main() { Leaf leaf = Leaf(node); }
)"}};

Json mapOf(Editor& editor, const std::string& params) {
    return editor.call("glslayout/byteMap", format("{{{}}}", params))["result"];
}

std::string textOf(const Json& map) {
    std::string text = "\n";
    for (const Json& line : map["lines"].elements()) {
        for (const Json& span : line.elements())
            text += span["text"].string();
        text += '\n';
    }
    return text;
}

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::size_t countOf(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

/// Asks for a map again, as a client does after an edit.
Json refreshed(Editor& editor, std::string_view file, const Json& map) {
    std::string params = format(R"({}, "bookmark": {})", editor.document(file), map["bookmark"].dump());
    for (const auto& [key, name] : map["subject"].members())
        append(params, R"(, "{}": {})", key, name.dump());
    return mapOf(editor, params);
}

const std::string tiles = R"(#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct Tile { float16_t corner[3]; uint8_t lod; uint8_t layerCount; uint neighbourMask; };
layout(std430, binding = 0) buffer Tiles { Tile tiles[2]; uint used; };
)";

} // namespace

TEST_CASE("the byte map of a block reads without colour") {
    Editor editor(project);
    editor.open("a.comp");
    CHECK(textOf(mapOf(editor, editor.at("a.comp", "^alive"))) == R"(
    buffer Swarm
    std430 · size 16 + 32 per element · wasted 12 + 4 per element
    +0              +4              +8              +12
 0  ▏alive  uint    ▏padding 12 ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░▏
16  ▏motes[0].position  vec3                        ▏motes[0].life  ▏
32  ▏motes[0].drift  vec3                           ▏padding 4 ░░░░░▏
48  ▏motes[1].position  vec3                        ▏motes[1].life  ▏
64  ▏motes[1].drift  vec3                           ▏padding 4 ░░░░░▏
80… ▏motes[2] …  unsized, stride 32 ································▏
)");
}

TEST_CASE("the byte map of a cast has both types, and names what does not fit below its row") {
    Editor editor(project);
    editor.open("a.comp");
    const Json map = mapOf(editor, editor.at("a.comp", "^Leaf(node)"));
    CHECK(map["subject"].dump() == R"({"castTo":"Leaf","name":"Node"})");
    CHECK(textOf(mapOf(editor, editor.document("a.comp") + R"(, "name": "Node", "castTo": "Leaf")")) == textOf(map));
    CHECK(textOf(map) == R"(
    buffer_reference Node
    std430 · size 5 · no padding
    buffer_reference Leaf
    std430 · size 32 · wasted 12
    The heads agree. From offset 4 on, `Node` has `uint8_t depth` at 4,
    and `Leaf` has `vec4 colour` at 16.
         +0              +4              +8              +12
 0  Node ▏kind  uint     ▏+4 ▏
          +4  depth  uint8_t
    Leaf ▏kind  uint     ▏padding 12 ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░▏
16  Leaf ▏colour  vec4                                                   ▏
)");
}

TEST_CASE("the byte map of a faulty cast says what is wrong and marks it, from anywhere in the cast") {
    Editor editor;
    editor.open("a.comp", R"(#define REF(T) T##Ref
layout(buffer_reference) buffer Entity { uint kind; uint age; uint flags; };
layout(buffer_reference) buffer DoorRef { uint kind; uint flags; float angle; uint key; };
void f(Entity entity, uint64_t raw) { REF(Door)( uint64_t(entity) ).flags = Entity(raw).age; })");
    const Json map = mapOf(editor, editor.at("a.comp", "^REF(Door)"));
    CHECK(textOf(map).ends_with(R"(
   They stop agreeing at offset 4: `flags` is at offset 8 in `Entity`
   (std430) but at 4 in `DoorRef` (std430).
           +0              +4              +8              +12
0  Entity  ▏kind  uint     ▏»age  uint     ▏≠flags  uint   ▏
   DoorRef ▏kind  uint     ▏»flags  uint   ▏≠angle  float  ▏key  uint      ▏
» first disagreement, ≠ later ones
)"));
    for (const std::string place :
         {"REF^(Door)", "REF(D^oor)", "(Door)^( ", "(^ uint64_t(e", "(ent^ity) )", "(entity) ^)"})
        CHECK(mapOf(editor, editor.at("a.comp", place))["subject"].dump() == map["subject"].dump());
    CHECK(mapOf(editor, editor.at("a.comp", "Entity(^raw)"))["subject"].dump() == R"({"name":"Entity"})");

    const std::string page(mapOf(editor, editor.at("a.comp", "^REF(Door)") + R"(, "format": "html")")["body"].string());
    CHECK(page.starts_with(R"(<section class="faulty"><p class="verdict">They stop agreeing at offset 4)"));
    CHECK((holds(page, R"( first" title="age)") && holds(page, R"( differs" title="angle)")));
}

TEST_CASE("a byte map's spans lead to their members, in whichever file") {
    Editor editor(project);
    editor.open("a.comp");
    const Json map = mapOf(editor, editor.document("a.comp") + R"(, "name": "Swarm")");
    const Json life = map["lines"].elements().at(4).elements().at(2);
    REQUIRE(holds(life["text"].string(), "life"));
    const Json target = map["targets"].elements().at(life["target"].as<std::size_t>());
    CHECK(target["uri"].string() == editor.uri("mote.glsl"));
    CHECK(target["range"]["start"].dump() == R"({"character":35,"line":0})");
}

TEST_CASE("a byte map is of every block unless the cursor or a name picks one") {
    Editor editor(project);
    editor.open("a.comp");
    const Json all = mapOf(editor, editor.at("a.comp", "^void"));
    CHECK(all["title"].string() == "a.comp");
    CHECK(all["subject"].dump() == "{}");
    CHECK((holds(textOf(all), "Swarm") && holds(textOf(all), "Push") && !holds(textOf(all), "struct Mote")));
    CHECK(holds(textOf(mapOf(editor, editor.document("mote.glsl"))), "struct Mote\n    std430"));
    CHECK(mapOf(editor, editor.at("a.comp", "^Mote motes"))["subject"].dump() == R"({"name":"Mote"})");
    CHECK(mapOf(editor, editor.document("a.comp") + R"(, "name": "Absent")").kind() == Json::Kind::Null);
    CHECK(
        editor
            .call("glslayout/byteMap", format(R"({{{}, "format": "png"}})", editor.document("a.comp")))["error"]["code"]
            .as<int>() == -32602);
}

TEST_CASE("every member of a byte map is named, and a path is shortened only after one that starts alike") {
    Editor editor;
    editor.open("a.comp", tiles);
    const std::string named = editor.document("a.comp") + R"(, "name": "Tiles")";
    CHECK(textOf(mapOf(editor, named)).ends_with(R"(
 0  ▏tiles[0].corner        ▏+6 ▏+7 ▏.neighbourMask ▏tiles[1].corner▏
     +6  tiles[0].lod  uint8_t
     +7  tiles[0].layerCount  uint8_t
16  ▏.corner▏+2 ▏+3 ▏.neighbourMask ▏used  uint     ▏
     +2  tiles[1].lod  uint8_t
     +3  tiles[1].layerCount  uint8_t
)"));
    const std::string page(mapOf(editor, named + R"(, "format": "html")")["body"].string());
    CHECK(holds(page, R"(<td colspan="12">tiles[0]</td><td colspan="4">tiles[1]</td>)"));
    CHECK(holds(page, R"(<td colspan="8"></td><td colspan="4">Tiles</td>)"));
    CHECK(holds(page, R"(<span class="n6">layer<wbr>Count<small>uint8_t</small>)"));
}

TEST_CASE("a byte map says what is at a byte, below its row") {
    Editor editor(project);
    editor.open("a.comp");
    const auto at = [&](std::string_view name, std::string_view rest) {
        return mapOf(editor, format(R"({}, "name": "{}", "byte": {})", editor.document("a.comp"), name, rest));
    };
    CHECK_THAT(textOf(at("Swarm", "37")), ContainsSubstring(R"(▏padding 4 ░░░░░▏
                         ^^^
     byte 37 (0x25): `motes[0].drift.y`, byte 1 of the `float` at 36
48 )"));
    CHECK_THAT(textOf(at("Swarm", "3196")), ContainsSubstring("·▏\n     byte 3196 (0xc7c): `motes[99].life`"));
    CHECK_THAT(textOf(at("Push", "100")), ContainsSubstring("past the end of `Push`"));
    CHECK_THAT(textOf(at("Node", R"(4, "castTo": "Leaf")")),
               ContainsSubstring("In `Node`, byte 4: `depth`") && ContainsSubstring("In `Leaf`, byte 4: padding"));
    const std::string page(at("Swarm", R"(37, "format": "html")")["body"].string());
    CHECK((countOf(page, " asked") == 1 && holds(page, R"( asked" title="motes[0].drift)")));
    CHECK(holds(page, "<code>motes[0].drift.y</code>"));
}

TEST_CASE("a byte map follows its type through a rename, and does not turn into another's") {
    Editor editor;
    editor.open("a.comp", "buffer Lamp { float x; };\nbuffer Lamps { vec2 y; } b;\nbuffer Like { float x; } c;\n");
    Json map = mapOf(editor, editor.at("a.comp", "^Lamp {"));
    for (const auto& [before, after] : {std::pair("Lamp {", "Lamps {"), {"Lamps {", "LampsOn {"}}) {
        editor.replace("a.comp", before, after);
        map = refreshed(editor, "a.comp", map);
        CHECK_THAT(textOf(map), ContainsSubstring("x  float"));
    }
    CHECK(map["title"].string() == "LampsOn");
    editor.replace("a.comp", "float x", "uint added; float x");
    map = refreshed(editor, "a.comp", map);
    CHECK_THAT(textOf(map), ContainsSubstring("added"));
    editor.replace("a.comp", "buffer LampsOn { uint added; float x; };", "");
    CHECK(refreshed(editor, "a.comp", map).kind() == Json::Kind::Null);
}

TEST_CASE("a byte map and an export stay with their own string of a host file") {
    const auto shader = [](std::string_view block) {
        return format("R\"(#version 460\nlayout(binding = 0) buffer {};\nvoid main() {{}})\",\n", block);
    };
    Editor editor;
    editor.open("a.cpp",
                format("const char* all[] = {{\n{}{}}};\n", shader("P { int one; }"), shader("P { int two; }")));
    const Json map = mapOf(editor, editor.at("a.cpp", "int ^two"));
    editor.replace("a.cpp", "int one", "uint one");
    CHECK_THAT(textOf(refreshed(editor, "a.cpp", map)), ContainsSubstring("two"));
    const std::string exported = format(R"({{{}, "name": "P", "language": "c"}})", editor.at("a.cpp", "int ^two"));
    CHECK_THAT(editor.call("glslayout/export", exported)["result"].dump(), ContainsSubstring("two"));
}

TEST_CASE("the page of a project has each distinct layout once, with its file and its users") {
    Files shaders{{"mote.glsl", "struct Mote { vec3 at; };\nstruct Loose { float f; };\n"},
                  {"idle.comp", "#version 460\n#include \"mote.glsl\"\nvoid main() {}\n"}};
    for (const std::string name : {"a", "b", "c", "d", "e"}) {
        shaders[name + ".comp"] = format("#version 460\n#include \"mote.glsl\"\nlayout({}) buffer B {{ Mote m[]; }};\n",
                                         name == "e" ? "scalar" : "std430");
    }
    const std::string page = Project(shaders).run("show --format html .").output;
    CHECK(countOf(page, "<b>struct Mote</b>") == 2);
    CHECK(countOf(page, "<b>buffer B</b>") == 2);
    CHECK(countOf(page, "No block here holds it") == 3);
    CHECK(holds(page, "Declared at a.comp:3, b.comp:3, c.comp:3, d.comp:3.<"));
    CHECK(holds(page, "Declared at mote.glsl:1. Part of e.comp.<"));
    CHECK(holds(page, R"(Declared at mote.glsl:1. Part of <a href="#group.1">the 4 shaders)"));
    CHECK((holds(page, "<li>d.comp</li>") && !holds(page, "idle.comp")));
    CHECK(holds(page, R"(<a href="#Mote-2">Mote</a></td><td>struct</td><td>std430</td><td data-key="16">16</td>)"
                      R"(<td data-key="4">4</td><td data-key="25">25%</td><td data-key="4">4</td>)"));
    CHECK(holds(page, R"(<article id="Mote-2">)"));
}

TEST_CASE("a byte map's HTML has no inline style, and users' text stays text") {
    if (isWindows)
        SKIP("needs angle brackets in a file's name");
    const Project files(
        Files{{"<b>.comp", "#version 460\n#include \"<script>\"\nbuffer B { float a; Missing b; };\n"}});
    const Project::Run run = files.run("show --format html .");
    CHECK(run.status == 0);
    CHECK(run.output.starts_with("<!DOCTYPE html>"));
    CHECK(holds(run.output, "&#60;b&#62;.comp</h1>"));
    CHECK(holds(run.output, R"(<td colspan="12" class="unknown)"));
    CHECK(holds(run.output, "<p>b: unknown: "));
    CHECK((countOf(run.output, "<script") == 1 && !holds(run.output, "<b>.comp") && !holds(run.output, "style=")));
}

} // namespace glslayout::test
