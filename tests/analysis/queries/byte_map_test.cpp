#include "analysis/queries/cast_map.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"
#include "tests/support/shader.hpp"

#include <algorithm>
#include <utility>

namespace glslayout::test {
namespace {

using Lines = std::vector<std::string>;

std::string labelOf(const ByteRun& run) {
    return run.kind == RunKind::Padding ? "-" : run.kind == RunKind::Unknown ? "?" : run.path;
}

/// The runs of block `B`, as `0 a`, `4 -` for padding and `16 ?` for the unknown, and then where they end.
Lines runsOf(std::string text) {
    const UnitPtr unit = analyseText(std::move(text));
    const ByteRuns all = byteRunsOf(blockNamed(*unit, "B"));
    Lines lines;
    for (const ByteRun& run : all.runs)
        lines.push_back(format("{} {}", run.begin, labelOf(run)));
    lines.push_back(all.runs.back().end == endless ? "endless" : std::to_string(all.runs.back().end));
    return lines;
}

/// Each row as `offset: label*width ... | label*width ...`.
Lines rowsOf(const ByteMap& map) {
    Lines lines;
    for (const ByteRow& row : map.rows) {
        std::string& line = lines.emplace_back(format("{}{}", row.begin, row.isMerged() ? "+" : ""));
        for (std::size_t side = 0; side < map.sides.size(); ++side) {
            line += " |";
            for (const ByteCell& cell : row.cells[side])
                append(line, " {}*{}", labelOf(map.sides[side].runs[cell.run]), cell.width);
        }
    }
    return lines;
}

std::string members(int count, const std::vector<std::string_view>& types) {
    std::string text;
    for (int i = 0; i < count; ++i)
        append(text, "{} m{};", types[static_cast<std::size_t>(i) % types.size()], i);
    return text;
}

} // namespace

TEST_CASE("a byte map opens up structs, arrays and matrices") {
    CHECK(runsOf("struct S { vec3 p; }; layout(std140) uniform B { float a[2]; S s; mat2 m; };") ==
          Lines{"0 a[0]", "4 -", "16 a[1]", "20 -", "32 s.p", "44 -", "48 m[0]", "56 -", "64 m[1]", "72 -", "80"});
    CHECK(runsOf("layout(std430, row_major) buffer B { mat3x2 m; };") == Lines{"0 m", "12 -", "16 m", "28 -", "32"});
}

TEST_CASE("a byte map shows a member in the tail of a scalar array as no overlap") {
    CHECK(runsOf("struct S { double d; float f; }; layout(scalar) buffer B { S s[2]; float next; };") ==
          Lines{"0 s[0].d", "8 s[0].f", "12 -", "16 s[1].d", "24 s[1].f", "28 next", "32"});
}

TEST_CASE("a short array of small scalars is one run, unless its elements are padded") {
    CHECK(runsOf("layout(std430) buffer B { int8_t a[3]; float16_t b[2][2]; };") ==
          Lines{"0 a", "3 -", "4 b[0]", "8 b[1]", "12"});
    CHECK(runsOf("layout(std140) uniform B { int8_t a[2]; };") == Lines{"0 a[0]", "1 -", "16 a[1]", "17 -", "32"});
}

TEST_CASE("a byte map folds long arrays") {
    CHECK(runsOf("struct S { vec3 p; float w; }; layout(std430) buffer B { S s[1000000]; uint end; };") ==
          Lines{"0 s[0].p", "12 s[0].w", "16 s[1].p", "28 s[1].w", "32 s[2] … s[999999]", "16000000 end", "16000004"});
    CHECK(runsOf("layout(scalar) buffer B { uint n; vec3 v[]; };") ==
          Lines{"0 n", "4 v[0]", "16 v[1]", "28 v[2]", "40 v[3]", "52 v[4]", "64 v[5] …", "endless"});
}

TEST_CASE("a byte map folds a long series of like members") {
    CHECK(runsOf("layout(std430) buffer B {" + members(500, {"float"}) + "};") ==
          Lines{"0 m0", "4 m1", "8 m2", "12 m3", "16 m4 … m498", "1996 m499", "2000"});
    CHECK(runsOf("layout(std430) buffer B {" + members(500, {"float", "int"}) + "};").size() == 501);
}

TEST_CASE("a byte map stays small whatever it is of") {
    CHECK(runsOf("layout(std430) buffer B {" + members(20'000, {"float", "int"}) + "};").size() < 2'100);
    std::string doubling = "struct S0 { vec4 a; };";
    for (int level = 1; level <= 24; ++level)
        append(doubling, "struct S{0} {{ S{1} a; S{1} b; }};", level, level - 1);
    CHECK(runsOf(doubling + "layout(std430) buffer B { S24 s; };").size() < 50);
    CHECK(runsOf("layout(std430) buffer B { float a[9][9][9][9][9][9][9][9]; };").size() < 50);
}

TEST_CASE("a byte map shows overlaps") {
    CHECK(runsOf("layout(std430) buffer B { vec4 a; layout(offset = 8) float b; };") ==
          Lines{"0 a", "8 a + b", "12 a", "16"});
}

TEST_CASE("a byte map calls no byte padding that may hold a member") {
    CHECK(runsOf("layout(std430) buffer B { float a; Missing b; float c; };") == Lines{"0 a", "4 ?", "endless"});
    CHECK(runsOf("layout(std430) buffer B { float a; vec4 b[N]; layout(offset = 64) float c; };") ==
          Lines{"0 a", "4 -", "16 b[0]", "32 ?", "64 c", "68 ?", "endless"});
    CHECK(runsOf("layout(shared) uniform B { float a; };") == Lines{"0 ?", "endless"});
}

TEST_CASE("a byte map notes what it cannot draw") {
    const UnitPtr unit = analyseText("layout(constant_id = 0) const int n = 2;"
                                     "layout(std430) buffer B { float a[n]; Missing b; float c; };");
    const std::vector<ByteNote> notes = byteRunsOf(blockNamed(*unit, "B")).notes;
    REQUIRE(notes.size() == 2);
    CHECK(notes[0].paths == Lines{"a"});
    CHECK(notes[0].cause.empty());
    CHECK(notes[1].paths == Lines{"b", "c"});
    CHECK(notes[1].cause.find("Missing") != std::string_view::npos);
}

TEST_CASE("rows split what crosses them, and merge where nothing changes") {
    const UnitPtr unit = analyseText("layout(scalar) buffer B { vec2 a; vec3 b; layout(offset = 4100) float c; };");
    CHECK(rowsOf(byteMapOf({&blockNamed(*unit, "B")})) ==
          Lines{"0 | a*8 b*8", "16 | b*4 -*12", "32+ | -*16", "4096 | -*4 c*4"});
    const UnitPtr wide = analyseText("layout(std430) buffer B { dvec4 d; };");
    CHECK(rowsOf(byteMapOf({&blockNamed(*wide, "B")})) == Lines{"0 | d*16", "16 | d*16"});
}

TEST_CASE("two types share their rows, and an array stays open beside the other's members") {
    const UnitPtr unit = analyseText("layout(buffer_reference, std430) buffer A { vec4 v[]; };"
                                     "layout(buffer_reference, std430) buffer B { uint n; vec4 a; vec2 b; };");
    CHECK(rowsOf(byteMapOf({&blockNamed(*unit, "A"), &blockNamed(*unit, "B")})) ==
          Lines{"0 | v[0]*16 | n*4 -*12", "16 | v[1]*16 | a*16", "32 | v[2]*16 | b*8", "48+ | v[3] …*16 |"});
}

TEST_CASE("in the map of a cast, colour and marks follow how the bytes are read, and not the names") {
    const UnitPtr unit = analyseText("layout(std430) buffer A { uint id; float depth; vec2 uv; } a;"
                                     "layout(std430) buffer B { uint key; uint bits; float s, t; } b;");
    const ByteMap map = byteMapOfCast(blockNamed(*unit, "A"), blockNamed(*unit, "B"));
    const std::vector<ByteCell>& a = map.rows.at(0).cells[0];
    const std::vector<ByteCell>& b = map.rows.at(0).cells[1];
    CHECK((a[0].colour == b[0].colour && a[1].colour != b[1].colour && a[2].colour == b[3].colour));
    CHECK((a[0].mark == CellMark::None && b[1].mark == CellMark::FirstDisagreement && b[2].mark == CellMark::None));
    CHECK_FALSE(map.isFaulty);
}

TEST_CASE("in the map of two arrays, all that lies past the shorter stride is marked") {
    const UnitPtr unit =
        analyseText("layout(std430) buffer A { vec3 v[]; } a; layout(scalar) buffer B { vec3 v[]; } b;");
    const ByteMap map = byteMapOfCast(blockNamed(*unit, "A"), blockNamed(*unit, "B"));
    CHECK(map.isFaulty);
    CHECK(map.rows.front().cells[1][0].mark == CellMark::None);
    CHECK(map.rows.front().cells[1][1].mark == CellMark::FirstDisagreement);
    CHECK(map.rows.back().cells[0][0].mark == CellMark::Disagreement);
}

TEST_CASE("the runs of random blocks cover every byte once, with each member at its offset", "[property]") {
    for (std::uint64_t seed = 0; seed < seedCount(200); ++seed) {
        const std::string text = randomShader(seed, {.hasFaults = false});
        INFO("seed " << seed << "\n" << text);
        const UnitPtr unit = analyseText(text);
        for (const RecordLayout* block : unit->blocks()) {
            const std::vector<ByteRun> runs = byteRunsOf(*block).runs;
            const bool mayOverlap = std::ranges::any_of(block->record->members,
                                                        [](const Member& member) { return member.offset.isWritten(); });
            std::uint64_t reached = 0;
            for (const ByteRun& run : runs) {
                REQUIRE(run.begin == std::exchange(reached, run.end));
                REQUIRE(run.kind != RunKind::Unknown);
                REQUIRE((run.kind != RunKind::Overlap || mayOverlap));
            }
            REQUIRE(reached == (block->runtimeArray() ? endless : *block->size));
            for (const MemberLayout& member : block->members) {
                const auto run = std::ranges::find(runs, *member.offset, &ByteRun::begin);
                REQUIRE(run != runs.end());
                REQUIRE((run->path.starts_with(member.member->name) || run->kind == RunKind::Overlap));
            }
        }
    }
}

TEST_CASE("a drawing of very many blocks says how many it leaves out") {
    const UnitPtr unit = analyseText("buffer B { vec4 a; };");
    const std::vector<ByteMap> maps = byteMapsOf(std::vector(10'003, &blockNamed(*unit, "B")));
    CHECK(maps.size() == 10'000);
    CHECK(maps.back().omitted == 3);
    CHECK(byteMapsOf(unit->blocks()).back().omitted == 0);
}

} // namespace glslayout::test
