#include "analysis/rules/check.hpp"
#include "tests/analysis/fixing.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"

namespace glslayout::test {
namespace {

std::string faultsOf(std::string text, UnitOptions options = {}) {
    return summarize(diagnose(*analyseText(std::move(text), std::move(options))));
}

std::string storage(const std::string& members) {
    return "layout(std430, binding = 0) buffer B { " + members + " };";
}

} // namespace

TEST_CASE("overlapping members are reported at the later one") {
    CHECK(messagesOf("member-overlap", storage("vec4 a; layout(offset = 8) float b;")) ==
          "`b` (bytes 8 to 11) overlaps `a` (bytes 0 to 15): a write to one changes the other");
    CHECK(faultsOf(storage("layout(offset = 8) float a; layout(offset = 0) vec4 b;")) == "member-overlap: b");
    CHECK(faultsOf(storage("layout(offset = 64) float a; layout(offset = 0) float b[];")) == "member-overlap: b");
    CHECK(faultsOf(storage("layout(offset = 16) float a; layout(offset = 0) vec3 b; float c;")).empty());
}

TEST_CASE("a misaligned offset gives one diagnostic, and is rounded up") {
    const std::string shader = storage("vec3 a; layout(offset = 12) vec4 b;");
    CHECK(faultsOf(shader) == "misaligned-offset: offset = 12");
    CHECK(faultsOf(storage("vec3 a; layout(offset = 12)\nvec4 b;")) == "misaligned-offset: offset = 12");
    const Fixed fixed = quickFixed("misaligned-offset", shader);
    CHECK(fixed.title == "Round the offset up (moves `b` from 12 to 16)");
    CHECK(fixed.text == storage("vec3 a; layout(offset = 16) vec4 b;"));
    CHECK(messagesOf("misaligned-offset", "layout(binding = 0) buffer B { layout(offset = 4) vec2 a; };") ==
          "offset 4 does not suit `vec2 a`, which aligns to 8 under std430: glslang silently places it at 8");
    CHECK(faultsOf(storage("layout(offset = 20, align = 16) float a;")).empty());
}

TEST_CASE("an ignored qualifier is made to work") {
    CHECK(
        quickFixed("ignored-qualifier", "layout(binding = 0) buffer B { uint a; layout(align = 64) uint b; };").title ==
        "Write `std430` on `B` (moves `b` from 4 to 64)");

    const std::string forward = "layout(buffer_reference, buffer_reference_align = 4) buffer R;\n"
                                "layout(buffer_reference) buffer R { float a; };";
    CHECK(diagnose(*analyseText(forward)).size() == 1);
    const Fixed moved = quickFixed("ignored-qualifier", forward);
    CHECK(moved.title == "Move it to the definition of `R` (changes the pointer stride of `R` from 16 to 4)");
    CHECK(moved.text == "layout(buffer_reference) buffer R;\n"
                        "layout(buffer_reference, buffer_reference_align = 4) buffer R { float a; };");

    CHECK(quickFixed("ignored-qualifier", "layout(buffer_reference_align = 4, std430) buffer;\n"
                                          "layout(buffer_reference) buffer R { float a; };")
              .text == "layout(std430) buffer;\n"
                       "layout(buffer_reference, buffer_reference_align = 4) buffer R { float a; };");
    const UnitPtr twice = analyseText("layout(buffer_reference_align = 4) buffer;\n"
                                      "layout(buffer_reference) buffer R { float a; };\n"
                                      "layout(buffer_reference_align = 8) buffer;\n"
                                      "layout(buffer_reference) buffer Q { double a; };");
    CHECK_THAT(diagnose(*twice).at(0).fixes().at(0).title, StartsWith("Move it to the definition of `R`"));
    CHECK(quickFixed("ignored-qualifier", "layout(buffer_reference) struct S { float a; };").text ==
          "layout(buffer_reference) buffer S { float a; };");
}

TEST_CASE("a specialized array is moved last, also at the end of a struct") {
    const std::string head = "layout(constant_id = 0) const int N = 4;\nstruct S { uint a[N]; };\n";
    CHECK(quickFixed("specialized-array-not-last", head + storage("uint a[N]; uint b;")).text ==
          head + storage("uint b; uint a[N];"));
    CHECK(faultsOf(head + storage("S s; uint b;")) == "specialized-array-not-last: s");
    CHECK(faultsOf(head + storage("uint a[N]; layout(offset = 256) uint b;")).empty());
}

TEST_CASE("a filler that is pushed along becomes scalars") {
    const std::string shader = "layout(binding = 0) uniform U { float a; vec3 pad0; vec4 b; } u;";
    CHECK(diagnose(*analyseText(shader)).size() == 1);
    const Fixed fixed = quickFixed("misaligned-padding", shader);
    CHECK(fixed.title == "Replace `pad0` with scalars from offset 4 on (moves `b` from 32 to 16, and 1 more)");
    CHECK(fixed.text == "layout(binding = 0) uniform U { float a; float pad0; float pad1; float pad2; vec4 b; } u;");
    CHECK(quickFixed("misaligned-padding", shader + "float f() { return u.pad0.x; }").title.empty());
    CHECK(faultsOf(storage("float a; vec3 padded_n;")).empty());
    CHECK(quickFixed("misaligned-padding", "struct S { float a; vec2 pad; }; S s = S(1.0, vec2(0));" + storage("S t;"))
              .text == "struct S { float a; float pad; float pad0; }; S s = S(1.0, 0.0, 0.0);" + storage("S t;"));
}

TEST_CASE("only the member that crosses 2 GiB is reported") {
    CHECK(faultsOf(storage("vec4 a[134217728]; float b;")) == "layout-too-large: a");
    CHECK(faultsOf("struct S { vec4 a[134217728]; };" + storage("S s; float b;")) == "layout-too-large: a");
    CHECK(faultsOf(storage("vec4 a[134217727]; float b;")).empty());
}

TEST_CASE("the limit on push constants follows the target and the settings") {
    const std::string shader = "layout(push_constant) uniform P { mat4 a, b; uint c; };";
    CHECK(messagesOf("push-constants-too-large", shader) ==
          "`P` takes 132 bytes of push constants, more than the 128 that every vulkan1.3 device supports");
    CHECK(faultsOf(shader).empty());
    CHECK(messagesOf("push-constants-too-large", shader, {.env = TargetEnv::Vulkan14}).empty());
    CHECK(messagesOf("push-constants-too-large", shader, {.pushConstantLimit = 132}).empty());
    CHECK(faultsOf(shader, {.pushConstantLimit = 128}) == "push-constants-too-large: P");
}

TEST_CASE("an OpenGL block gets the tightest packing that it may have") {
    const UnitOptions openGl{.env = TargetEnv::OpenGl};
    CHECK(quickFixed("driver-defined-layout", "buffer B { float a; };", openGl).text ==
          "layout(std430) buffer B { float a; };");
    CHECK(quickFixed("driver-defined-layout", "layout(packed) uniform U { float a; };", openGl).text ==
          "layout(std140) uniform U { float a; };");
}

TEST_CASE("holes and padded elements are described once") {
    CHECK(messagesOf("implicit-padding", "struct S { float a; vec2 b; float c; };" + storage("S s;") +
                                             "layout(binding = 1) uniform U { S t; };") ==
          "4 bytes of padding after `a`: `b` aligns to 8 under std430, at offset 8");
    CHECK(
        messagesOf("padded-element", storage("vec3 a[2][2]; mat4 b[2]; float c[];")) ==
        "`a` has a stride of 16 under std430, but each `vec3` is 12 bytes: a tightly packed host array does not match");
    CHECK(messagesOf("implicit-padding", storage("float a; vec4 b; vec2 ;")).empty());
    CHECK(messagesOf("implicit-padding", storage("Missing a; vec4 b;")).empty());
}

TEST_CASE("unsized arrays are moved, sized or put in a storage block") {
    CHECK(quickFixed("unsized-array-not-last", storage("vec4 a[]; uint b;")).text == storage("uint b; vec4 a[];"));
    const std::string use = "void f() { a[5] = b[0]; }";
    CHECK(quickFixed("unsized-array-not-last", storage("vec4 a[]; vec4 b[];") + use).text ==
          storage("vec4 a[6]; vec4 b[];") + use);
    CHECK(quickFixed("unsized-array-in-struct", storage("float a[][];") + "float f() { return a[7][2]; }")
              .title.starts_with("Give `a` the size [3]"));
    CHECK(quickFixed("unsized-array-in-struct", "struct S { float a[]; };").text == "struct S { float a[1]; };");
    CHECK(quickFixed("unsized-array-in-uniform", "layout(binding = 0) uniform U { float a[]; };").text ==
          "layout(binding = 0, std140) readonly buffer U { float a[]; };");
}

TEST_CASE("a comment silences its own line, or the next when it stands alone") {
    const std::string fault = storage("vec4 a; layout(offset = 8) float b;");
    CHECK(faultsOf(fault + " // glslayout: ignore member-overlap").empty());
    CHECK(faultsOf(fault + " /* glslayout: ignore padded-element, member-overlap */").empty());
    CHECK(faultsOf("\t// glslayout: ignore member-overlap\r\n" + fault).empty());
    CHECK(faultsOf("float x; // glslayout: ignore member-overlap\n" + fault) == "member-overlap: b");
    CHECK(faultsOf(fault + " // glslayout: ignore member-overlaps") == "member-overlap: b");
}

TEST_CASE("the settings raise a rule's level or turn it off") {
    const std::string shader = storage("float a; vec2 b;");
    CHECK(checkRules(*analyseText(shader)).at(0).severity == Severity::Hint);
    CHECK(faultsOf(shader, {.ruleLevels = {{"implicit-padding", Severity::Warning}}}) == "implicit-padding: a");
    CHECK(messagesOf("implicit-padding", shader, {.ruleLevels = {{"implicit-padding", std::nullopt}}}).empty());
}

TEST_CASE("shared memory and uniform blocks are held against what every device has") {
    const std::string tiles = "shared vec4 a[1024]; shared float b; shared float c;";
    CHECK_THAT(messagesOf("shared-memory-too-large", tiles),
               ContainsSubstring("`b` takes shared memory past the 16384"));
    CHECK(messagesOf("shared-memory-too-large", tiles, {.env = TargetEnv::OpenGl}).empty());
    CHECK(messagesOf("shared-memory-too-large", "shared vec4 a[1024];").empty());
    const std::string block = "layout(binding = 0) uniform U { vec4 a[1025]; };";
    CHECK_THAT(messagesOf("uniform-block-too-large", block), ContainsSubstring("16400 bytes"));
    CHECK(messagesOf("uniform-block-too-large", block, {.env = TargetEnv::Vulkan14}).empty());
}

TEST_CASE("past a configured limit, shared memory and uniform blocks are warnings") {
    const std::string tile = "shared vec4 a[64]; void main() { a[0] = vec4(0); }";
    CHECK(faultsOf(tile, {.sharedMemoryLimit = 1000}) == "shared-memory-too-large: a");
    CHECK(faultsOf(tile, {.sharedMemoryLimit = 1024}).empty());
    CHECK(faultsOf("shared vec4 unused[64]; void main() {}", {.sharedMemoryLimit = 1000}).empty());
    CHECK(faultsOf("layout(binding = 0) uniform U { mat4 m; };", {.uniformBlockLimit = 32}) ==
          "uniform-block-too-large: U");
}

TEST_CASE("padded-element covers the columns of a matrix") {
    CHECK_THAT(messagesOf("padded-element", "buffer B { mat3 m; };"), ContainsSubstring("each column is 12 bytes"));
    CHECK(messagesOf("padded-element", "buffer B { mat4 m; mat2 n; };").empty());
}

} // namespace glslayout::test
