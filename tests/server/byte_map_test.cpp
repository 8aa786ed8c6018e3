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

TEST_CASE("the byte map of a cast has both types, and names what does not fit in the margin") {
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
 0  Node ▏kind  uint     ▏de…▏                                             depth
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
    CHECK((!holds(run.output, "<script") && !holds(run.output, "style=")));
}

} // namespace glslayout::test
