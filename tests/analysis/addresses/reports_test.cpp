#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/queries/cast.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

/// What one rule says of a shader.
struct Report {
    Report(std::string text, std::string_view rule, const Files& headers = {})
        : unit(analyseText(std::move(text), {}, headers)), findings(checkRules(*unit)) {
        std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    }

    const Finding& only() const {
        REQUIRE(findings.size() == 1);
        return findings.front();
    }

    /// The shader after a fix, which glslang must accept and lay out as we do.
    UnitPtr fixed(std::size_t index = 0) const {
        UnitPtr result = analyseText(applyEdits(unit->stream.root(), only().fixes().at(index).edits));
        CHECK(summarize(diagnose(*result)) == "");
        requireAgreement(*result);
        return result;
    }

    UnitPtr unit;
    std::vector<Finding> findings;
};

/// Each side is a packing and members.
Report castBetween(std::string_view source, std::string_view target, std::string_view structs = {}) {
    const auto declare = [](std::string_view name, std::string_view side) {
        const std::size_t colon = side.find(':');
        return format("layout(buffer_reference, {}) buffer {} {{{} }};\n", side.substr(0, colon), name,
                      side.substr(colon + 1));
    };
    return {format("{}\n{}{}layout(binding = 0) buffer Io {{ A a; B b; }};\nvoid main() {{ b = B(a); }}", structs,
                   declare("A", source), declare("B", target)),
            "cast-head-mismatch"};
}

/// The `Aligned` operand of the first store that has one.
std::uint32_t alignedOperandOf(const Unit& unit) {
    constexpr std::string_view operand = " Aligned ";
    const std::string spirv = compile(makeVerifyJob(unit)).spirv;
    for (std::size_t at = spirv.find(operand); at != std::string::npos; at = spirv.find(operand, at + 1)) {
        if (spirv.substr(spirv.rfind('\n', at)).starts_with("\nOpStore "))
            return static_cast<std::uint32_t>(std::stoul(spirv.substr(at + operand.size())));
    }
    return 0;
}

} // namespace

TEST_CASE("an access claims the alignment that glslang emits") {
    needsGlslang();
    const std::string_view packing = GENERATE("std430", "scalar");
    const std::string_view store =
        GENERATE("r.v = vec4(0)", "r.v.x = 0", "r.v[i] = 0", "r.f[0] = 0", "r.w[i] = vec3(0)", "r.m[1] = vec3(0)",
                 "r.m[i][1] = 0", "r.s[i].a = 0", "r.s[1].c = vec2(0)", "r.last = 0");
    const UnitPtr unit = analyseText(format(R"(struct S {{ float a, b; vec2 c; }};
layout(buffer_reference, {}, buffer_reference_align = 32) buffer R {{ vec4 v; float f[4]; vec3 w[4]; mat4x3 m; S s[2]; float pad[2], last; }};
layout(push_constant) uniform Args {{ R r; int i; }};
void main() {{ {}; }})",
                                            packing, store));
    const Body body = unit->bodyOf(*unit->entryPoint());
    INFO(packing << ": " << store);
    CHECK(claimedBy(body.tree.expressions.back()->left(), body.bindings, unit->layouts) == alignedOperandOf(*unit));
}

TEST_CASE("a misaligned reference is explained with its numbers") {
    const auto report = [](std::string_view statement) {
        return Report(format(R"(layout(buffer_reference, std430) buffer Cell {{ float level, rest; }};
layout(push_constant) uniform Args {{ uint64_t base; uint i; }};
void main() {{ {} }})",
                             statement),
                      "misaligned-reference");
    };
    const Report step = report("Cell(base + i * 12).level = 0;");
    CHECK(step.only().message ==
          "`Cell` promises an alignment of 16 (the default), but the address moves in steps of 12 "
          "bytes, which aligns it to only 4. An access through it claims 16, so the GPU may read or write the wrong "
          "bytes");
    CHECK(step.only().related.size() == 2);
    CHECK(blockNamed(*step.fixed(), "Cell").referenceAlignment == 4);
    CHECK_THAT(report("Cell(base - 8).level = 0;").only().message,
               ContainsSubstring("is 8 bytes before an aligned one"));
    CHECK_THAT(report("Cell(0x1008ul).level = 0;").only().message,
               ContainsSubstring("is 0x1008, which aligns it to only 8"));
    CHECK(report("Cell(base + i * 4).rest = 0;").only().severity == Severity::Hint);
    CHECK(report("Cell(base + 2).level = 0;").only().fixes().empty());
}

TEST_CASE("a head that differs is explained with its numbers") {
    const auto message = [](std::string_view source, std::string_view target, std::string_view structs = {}) {
        return castBetween(source, target, structs).only().message;
    };
    CHECK_THAT(message("std430: uint kind; vec3 place;", "scalar: uint kind; vec3 place; float mass;"),
               StartsWith("`place` is at offset 16 in `A` (std430) but at 4 in `B` (scalar)"));
    CHECK_THAT(message("std430: int id; float x;", "std430: uint id; float y;"),
               StartsWith("`id` is `int` (4 bytes) in `A` (std430) but `uint` (4 bytes) in `B` (std430)"));
    CHECK_THAT(message("std140: float w[2]; uint x;", "std430: float w[2]; uint y;"),
               StartsWith("`w` has stride 16 in `A` (std140) but 4 in `B` (std430)"));
    CHECK_THAT(message("std430, row_major: mat4 m; uint x;", "std430: mat4 m; uint y;"),
               StartsWith("`m` is row-major with matrix stride 16 in `A` (std430) but column-major"));
    CHECK_THAT(message("std430: vec4 v; S s;", "scalar: vec4 v; S s;", "struct S { float a; vec2 b; };"),
               StartsWith("`s.b` is at offset 24 in `A` (std430) but at 20 in `B` (scalar)"));
    CHECK_THAT(message("std430: uint code, when;", "std430: float height, width;"),
               StartsWith("`A` starts with `uint code` but `B` with `float height`"));
}

TEST_CASE("heads that read the same bytes alike agree") {
    CHECK(castBetween("scalar: uint tag; uint8_t q[12];", "scalar: uint tag; uint16_t q[6];").findings.empty());
    CHECK(castBetween("scalar: uint tag; A next;", "scalar: uint tag; uint64_t next;").findings.empty());
    CHECK(castBetween("std430: uint count; float x[];", "std430: uint count; float x[4];").findings.empty());
    CHECK(
        castBetween("std430: uint tag; uint pad; uint a;", "std430: uint tag; float pad[3]; uint b;").findings.empty());
    CHECK(castBetween("std430: uint tag; float a; uint z;", "std430: uint tag; vec4 b; vec2 z;").findings.empty());
    CHECK(castBetween("std430: uint tag; Id id;", "std430: uint tag; uint id;", "struct Id { uint value; };")
              .findings.empty());
    CHECK(castBetween("std430: float value;", "std430: uint value;").findings.empty());
    CHECK(castBetween("std430: uint tag; UNDEFINED x; uint y;", "std430: uint tag; float x; uint y;").findings.empty());
}

TEST_CASE("members that are meant to be the same are found by name, by a part of it and by type") {
    const auto message = [](std::string_view source, std::string_view target, std::string_view structs = {}) {
        const Report report = castBetween(source, target, structs);
        return report.findings.empty() ? "" : report.only().message;
    };
    CHECK_THAT(message("std430: uint tag; float a; uint z;", "std430: uint tag; vec4 b; uint z;"),
               StartsWith("`z` is at offset 8"));
    CHECK_THAT(message("std430: uint tag; S s; uint x;", "std430: S s; uint y;", "struct S { uint a, b; };"),
               StartsWith("`s` is at offset 4"));
    CHECK_THAT(message("std430: S value;", "std430: uint tag; S base;", "struct S { uint a, b; };"),
               StartsWith("`a` is at offset 0"));
    CHECK(message("std430: S value;", "std430: S from, to;", "struct S { uint a, b; };").empty());
    CHECK_THAT(message("scalar: float a, b; uint8_t q[8];", "scalar: float c; uint q[2];"),
               StartsWith("`q` is at offset 8"));
    CHECK_THAT(message("scalar: float a, b; uint h; uint8_t q[8];", "std140: vec2 c; uint h; uint q[2];"),
               StartsWith("`q` is at offset 12"));
    CHECK_THAT(message("std430: uint id, depth;", "std430: uint key; float depth;"), StartsWith("`depth` is `uint`"));
    CHECK_THAT(message("std430: uint tag, lod, pos;", "std430: uint tag, position; float y;"),
               StartsWith("`pos` is at offset 8 in `A` (std430) but at 4 in `B` (std430), which calls it `position`"));
    CHECK_THAT(message("std430: uint a; vec3 b; uint c;", "scalar: uint x; vec3 y; float z;"),
               StartsWith("`b` is at offset 16"));
    CHECK_THAT(message("scalar: uint16_t type, lod;", "scalar: uint nodeType; float x;"),
               StartsWith("`type` is `uint16_t`"));

    CHECK(message("std430: uint tag, id; float x;", "std430: uint tag; float y; uint width;").empty());
    CHECK(message("scalar: uint tag; vec3 pos;", "scalar: uint tag; float posX, posY, posZ;").empty());
    CHECK(message("std430: uint tag; float depth;", "std430: uint tag; uint depthBits;").empty());
    CHECK(message("std430: uint a, pad, b;", "scalar: uint x, y;").empty());
    CHECK(message("std430: uint tag, count;", "std430: uint tag, length, vertexCount;").empty());
    CHECK(message("std430: uint count;", "std430: uint tag, vertexCount;").empty());
}

TEST_CASE("two views of an array are compared where their elements are meant to be the same") {
    constexpr std::string_view structs =
        R"(struct Full { vec3 at; vec2 uv; }; struct Short { vec3 at; }; struct Other { uvec4 bits[4]; };
struct Swapped { vec2 uv; vec3 at; }; struct Edge { Full from, to; };)";
    const auto message = [&](std::string_view source, std::string_view target) {
        const Report report = castBetween(source, target, structs);
        return report.findings.empty() ? "" : report.only().message;
    };
    CHECK_THAT(message("std430: Full v[];", "scalar: Full v[];"), StartsWith("`uv` is at offset 16"));
    CHECK_THAT(message("std430: vec3 v[];", "scalar: vec3 w[];"),
               StartsWith("`v` has stride 16 in `A` (std430) but 12"));
    CHECK_THAT(message("scalar: Full v[];", "scalar: Short w[];"), StartsWith("`v` has stride 20"));
    CHECK_THAT(message("scalar: Full v[];", "scalar: Swapped w[];"), StartsWith("`at` is at offset 0"));
    CHECK_THAT(message("std430: uint count; Full v[];", "std430: Full v[];"), StartsWith("`v` is at offset 16"));
    for (const std::string_view view :
         {"scalar: Other v[];", "scalar: Edge v[];", "scalar: Short one;", "scalar: float v[];", "scalar: Full v[2];"})
        CHECK(message("scalar: Full v[];", view).empty());
    CHECK(message("std430: uint v[4];", "std430: uint v[8];").empty());

    CHECK(memberAt(*castBetween("scalar: Full v[];", "scalar: Short w[];", structs).fixed(), "B.w").stride == 20);
    CHECK(memberAt(*castBetween("scalar: Short v[];", "scalar: Full w[];", structs).fixed(), "A.v").stride == 20);
    CHECK(memberAt(*castBetween("std430: Full v[];", "scalar: Full v[];", structs).fixed(), "B.v").stride == 32);
    CHECK(memberAt(*castBetween("std430: vec3 v[];", "scalar: vec3 v[];").fixed(), "B.v").stride == 16);
}

TEST_CASE("a cast is judged by what is accessed through each type") {
    const auto level = [](std::string_view statements) {
        const Report report(format(R"(layout(buffer_reference) buffer Ball {{ uint kind; float size; uint material; }};
layout(buffer_reference) buffer Box {{ uint kind; vec3 size; }};
layout(buffer_reference) buffer Rod {{ uint kind; vec4 axis; uint material; }};
layout(buffer_reference) buffer Range {{ float low, high; }};
layout(buffer_reference) buffer Bits {{ uint low, high; }};
layout(buffer_reference) buffer Link {{ uint next, stamp; }};
layout(binding = 0) buffer Io {{ uint64_t a; Ball ball; Range range; uint n; float x; }};
void main() {{ {} }})",
                                   statements),
                            "cast-head-mismatch");
        return report.findings.empty() ? "none" : nameOf(*report.only().severity);
    };
    CHECK(level("Ball s = Ball(a); Box b = Box(a); x = s.kind == 0 ? s.size : b.size.x;") == "none");
    CHECK(level("Ball s = Ball(a); Rod r = Rod(a); n = s.kind == 0 ? s.material : r.material;") == "none");
    CHECK(level("if (Ball(a).kind == 1) x = Box(a).size.x;") == "none");
    CHECK(level("x = ball.kind == 0 ? ball.size : Box(ball).size.x;") == "none");
    CHECK(level("Ball s = Ball(a); Box b = Box(a); x = s.size + b.size.x;") == "warning");
    CHECK(level("if (Ball(a).kind == 2) n = Rod(a).material;") == "warning");
    CHECK(level("n = ball.kind == 0 ? ball.material : Rod(ball).material;") == "none");

    CHECK(level("x = range.high; atomicMax(Bits(range).high, n);") == "none");
    CHECK(level("Bits bits = Bits(range); atomicMax(bits.high, n); n = bits.low;") == "warning");

    CHECK(level("Link(range).next = n;") == "hint");
    CHECK(level("Link(range).next += n;") == "warning");
    CHECK(level("n = Link(range).next;") == "warning");
}

TEST_CASE("a head is repaired by padding, by a type or by the packing") {
    const Report packed = castBetween("std430: uint kind; vec3 place; vec2 size;",
                                      "scalar: uint kind; vec3 place; vec2 size; float mass;");
    CHECK_THAT(packed.only().fixes().at(0).title, ContainsSubstring("moves `place` from 4 to 16"));
    for (const std::size_t fix : {0, 1}) {
        const UnitPtr fixed = packed.fixed(fix);
        CHECK(blockNamed(*fixed, "B").packing == (fix == 0 ? Packing::Scalar : Packing::Std430));
        CHECK(memberAt(*fixed, "B.size").offset == 32);
    }
    const Report wrapped =
        castBetween("std430: uint kind; vec3 place;", "scalar: S value;", "struct S { uint kind; vec3 place; };");
    CHECK(memberAt(*wrapped.fixed(), "B.value.place").offset == 16);
    const Report narrow = castBetween("scalar: uint tag; uint a;", "scalar: uint16_t tag; uint16_t b;");
    CHECK(memberAt(*narrow.fixed(), "B.tag").size == 4);
    CHECK(memberAt(*castBetween("std430: uint kind, age, flags;", "std430: uint kind, flags, more;").fixed(), "B.flags")
              .offset == 8);
    CHECK(memberAt(*castBetween("std430: uint kind, flags, more;", "std430: uint kind, age, flags;").fixed(), "A.flags")
              .offset == 8);
    CHECK(memberAt(*castBetween("std430: uint a; vec3 b;", "scalar: uint x; vec3 y;").fixed(), "B.y").offset == 16);
    CHECK(castBetween("std430: uint kind, flags;", "std430: uint flags, kind, more;").only().fixes().empty());
}

TEST_CASE("an invalid alignment is changed to one that the members allow") {
    const auto fixedAlignment = [](int written, std::string_view members, std::string_view rule) {
        const Report report(format(R"(layout(buffer_reference) buffer Link {{ uint value; }};
layout(buffer_reference, scalar, buffer_reference_align = {}) buffer R {{ {} }};
layout(push_constant) uniform Args {{ R r; }};
void main() {{ r.x = r.x; }})",
                                   written, members),
                            rule);
        return blockNamed(*report.fixed(), "R").referenceAlignment;
    };
    CHECK(fixedAlignment(12, "vec3 x;", "reference-align-not-power-of-two") == 4);
    CHECK(fixedAlignment(15, "vec3 x;", "reference-align-not-power-of-two") == 16);
    CHECK(fixedAlignment(0, "double x;", "reference-align-not-power-of-two") == 8);
    CHECK(fixedAlignment(1, "uint8_t x; f16vec2 y[2];", "reference-align-too-small") == 2);
    CHECK(fixedAlignment(4, "uint x; Link next;", "reference-align-too-small") == 8);
}

TEST_CASE("too small an alignment in a header is reported only where the type is used") {
    const Files headers{{"clock.glsl",
                         "layout(buffer_reference, buffer_reference_align = 4) buffer Clock { uint64_t ticks; };\n"
                         "struct Scene { Clock clock; };"}};
    const auto count = [&](std::string_view code) {
        return Report(format("#include \"clock.glsl\"\n{}", code), "reference-align-too-small", headers)
            .findings.size();
    };
    CHECK(count("void main() {}") == 0);
    CHECK(count("layout(push_constant) uniform Args { Clock clock; };") == 1);
    CHECK(count("void reset(Scene scene) { scene.clock.ticks = 0; }") == 1);
}

TEST_CASE("a padded stride is reported where a reference is stepped") {
    const auto report = [](std::string_view members, std::string_view statement) {
        return Report(format(R"(layout(buffer_reference, std430) buffer R {{ {} }};
layout(push_constant) uniform Args {{ R first; int i; }};
void main() {{ R r = first; {} r.x = r.x; }})",
                             members, statement),
                      "reference-stride-padded");
    };
    const Report stepped = report("vec2 x; float y, z, w;", "r += i;");
    CHECK_THAT(stepped.only().message,
               StartsWith("this steps by 32 bytes, where an array of the members of `R` steps by 24"));
    CHECK(blockNamed(*stepped.fixed(), "R").pointerStride == 24);
    CHECK(report("float x;", "r = r[0];").findings.empty());
    CHECK(report("float x;", "uint64_t size = uint64_t(R(0ul) + 1);").findings.empty());
    CHECK(report("vec3 x;", "r = r[i];").findings.empty());
}

TEST_CASE("a cast at the cursor knows the type that its address had") {
    const auto sourceAt = [](std::string_view body) -> std::string {
        const Marked marked(format(R"(layout(buffer_reference) buffer A {{ uint x; }};
layout(buffer_reference) buffer B {{ uint y; }};
void f(A a, uint64_t raw) {{ {} }})",
                                   body));
        const UnitPtr unit = analyseText(marked.text);
        const std::optional<Cast> cast = castAt(*cursorAt(*unit, unit->stream.root(), marked.offset));
        return !cast ? "no cast" : cast->source ? std::string(cast->source->name) : "none";
    };
    CHECK(sourceAt("^B(a).y = 0;") == "A");
    CHECK(sourceAt("raw = uint64_t(a); ^B(raw).y = 0;") == "A");
    CHECK(sourceAt("A(raw).x = 0; ^B(raw).y = 0;") == "A");
    CHECK(sourceAt("^B(a).y = ;") == "A");
    CHECK(sourceAt("^B(uint64_t(a) + 16).y = 0;") == "none");
    CHECK(sourceAt("^B b;") == "no cast");
}

} // namespace glslayout::test
