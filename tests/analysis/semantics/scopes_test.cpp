#include "analysis/queries/cursor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {
namespace {

/// The type of the name at the `^`, which is in `main`.
std::string typeAt(const std::string& statements) {
    const Marked marked(R"(
struct Inner { vec2 value; };
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; Inner inner[2]; uint value; };
layout(buffer_reference) buffer Leaf { double value; };
layout(binding = 0) buffer Bare { Node root; };
layout(binding = 1) buffer Named { Leaf leaf; } named[2];
Node pick(uint i);
Leaf pick(Leaf leaf) { return leaf; }
void main() { )" + statements +
                        " }\nint late;");
    const UnitPtr unit = analyseText(marked.text);
    const std::optional<Cursor> cursor = cursorAt(*unit, unit->stream.root(), marked.offset);
    return cursor && cursor->mention() ? spell(*cursor->mention()->symbol->type) : "nothing";
}

} // namespace

TEST_CASE("access paths have types") {
    CHECK(typeAt("root.next.next.inner[1].^value.x;") == "vec2");
    CHECK(typeAt("named[1].leaf.^value;") == "double");
    CHECK(typeAt("(root + 1).^value;") == "uint");
    CHECK(typeAt("root[2].^inner;") == "Inner[2]");
    CHECK(typeAt("Leaf(uint64_t(root) + 8).^value;") == "double");
    CHECK(typeAt("(true ? root : root.next).^value;") == "uint");
    CHECK(typeAt("nonuniformEXT(root).^value;") == "uint");
    CHECK(typeAt("Inner[](Inner(vec2(0)))[0].^value;") == "vec2");
}

TEST_CASE("a call has the type of the overload that fits") {
    CHECK(typeAt("pick(1).^value;") == "uint");
    CHECK(typeAt("pick(named[0].leaf).^value;") == "double");
    CHECK(typeAt("pick(mystery).^value;") == "nothing");
}

TEST_CASE("inner names hide outer ones for as long as their scope lasts") {
    CHECK(typeAt("Leaf root; root.^value;") == "double");
    CHECK(typeAt("{ Leaf root; } root.^value;") == "uint");
    CHECK(typeAt("Leaf root = Leaf(root.^next);") == "Node");
    CHECK(typeAt("for (Leaf root; ; ) root.^value;") == "double");
    CHECK(typeAt("for (Leaf root; ; ) {} root.^value;") == "uint");
    CHECK(typeAt("if (true) Leaf root; else root.^value;") == "uint");
    CHECK(typeAt("struct Inner { int value; }; Inner local; local.^value;") == "int");
    CHECK(typeAt("^late;") == "nothing");
}

} // namespace glslayout::test
