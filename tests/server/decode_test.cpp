#include "analysis/queries/dump_values.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "protocol/json/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace glslayout::test {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr std::string_view mote = "struct Mote { vec3 place; float age; vec2 drift; };\n";
constexpr std::string_view swarm = "layout(std430) buffer B { uint alive; Mote motes[]; };";

template <typename... Values>
std::string bytesOf(Values... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    return bytes;
}

std::string moteBytes(float age, int padding = 0) {
    return bytesOf(1.F, 2.5F, -3.F, age, 0.1F, 1e20F, 0, padding);
}

const std::string twoMotes = bytesOf(2, 0, 0, 0) + moteBytes(7) + moteBytes(8);

Project::Run decode(std::string_view declarations, const std::string& dump, std::string_view options) {
    const Project project({{"a.comp", format("#version 460\n#extension GL_EXT_buffer_reference : require\n{}{}\n"
                                             "void main() {{}}",
                                             mote, declarations)},
                           {"dump", dump}});
    return project.run(format("decode a.comp {}", options));
}

std::string jsonOf(std::string_view declarations, const std::string& dump, std::string_view options = "--type B") {
    std::string json = decode(declarations, dump, format("dump --format json {}", options)).output;
    std::erase(json, '\n');
    return json;
}

std::string refusalOf(std::string_view declarations, const std::string& dump, std::string_view options) {
    const Project::Run run = decode(declarations, dump, options);
    CHECK(run.status == 2);
    CHECK(run.output.empty());
    return run.errors;
}

} // namespace

TEST_CASE("decode prints a table, JSON or CSV", "[decode]") {
    const Project::Run table = decode(swarm, twoMotes, "dump --type B");
    CHECK(table.status == 0);
    CHECK(table.errors.empty());
    CHECK(table.output == "buffer B · std430, written on the block\n"
                          "offset  member  value\n"
                          "     0  alive   2\n\n"
                          "offset  motes[i]  place.x  place.y  place.z  age  drift.x  drift.y\n"
                          "    16         0        1      2.5       -3    7      0.1    1e+20\n"
                          "    48         1        1      2.5       -3    8      0.1    1e+20\n");
    CHECK(jsonOf(swarm, twoMotes, "--type B --count 1") ==
          R"({"alive":2,"motes":[{"place":[1,2.5,-3],"age":7,"drift":[0.1,1e+20]}]})");
    const Project::Run csv = decode(swarm, twoMotes, "- --type B --format csv --first 1 < dump");
    CHECK(csv.output == "[i],place.x,place.y,place.z,age,drift.x,drift.y\n1,1,2.5,-3,8,0.1,1e+20\n");
    CHECK_THAT(csv.errors, ContainsSubstring("only the elements of `motes`"));
}

TEST_CASE("decode lists a wide element member by member", "[decode]") {
    CHECK_THAT(decode("struct S { mat4 m; int i; }; layout(std430) buffer B { S all[]; };",
                      std::string(60, '\0') + bytesOf(1.F, -4, 0, 0, 0), "dump --type B")
                   .output,
               EndsWith("    48  all[0].m[3]  0, 0, 0, 1\n    64  all[0].i     -4\n"));
}

TEST_CASE("decode gives a matrix as columns, and keeps every bit of a number", "[decode]") {
    const std::string six = bytesOf(1.F, 2.F, 3.F, 4.F, 5.F, 6.F);
    CHECK(jsonOf("layout(scalar) buffer B { mat3x2 m; };", six) == R"({"m":[[1,2],[3,4],[5,6]]})");
    CHECK(jsonOf("layout(scalar, row_major) buffer B { mat3x2 m; };", six) == R"({"m":[[1,4],[2,5],[3,6]]})");
    const std::string_view wide = "layout(buffer_reference, std430) buffer B { int64_t i; B next; double d; vec4 v; };";
    const std::string dump = bytesOf(INT64_MIN, UINT64_MAX, 0.1, 0.0, nan, infinity, -infinity, -0.F);
    CHECK(jsonOf(wide, dump) ==
          R"({"i":-9223372036854775808,"next":18446744073709551615,"d":0.1,"v":["NaN","Infinity","-Infinity",-0]})");
    CHECK(decode(wide, dump, "dump --type B --format csv").output ==
          "i,next,d,v.x,v.y,v.z,v.w\n-9223372036854775808,0xffffffffffffffff,0.1,NaN,Infinity,-Infinity,-0\n");
}

TEST_CASE("small floats have their largest, smallest and special values", "[decode]") {
    CHECK(floatValue(scalarNamed("float16_t"), 0x7BFF) == 65504);
    CHECK(floatValue(scalarNamed("float16_t"), 0x8001) == -0x1p-24);
    CHECK(floatValue(scalarNamed("float16_t"), 0xFC00) == -infinity);
    CHECK(std::isnan(floatValue(scalarNamed("float16_t"), 0x7C01)));
    CHECK(floatValue(scalarNamed("floate5m2_t"), 0x7B) == 57344);
    CHECK(floatValue(scalarNamed("floate4m3_t"), 0x7E) == 448);
    CHECK(floatValue(scalarNamed("floate4m3_t"), 0x78) == 256);
    CHECK(floatValue(scalarNamed("floate4m3_t"), 0x01) == 0x1p-9);
    CHECK(std::isnan(floatValue(scalarNamed("floate4m3_t"), 0xFF)));
    CHECK(floatValue(scalarNamed("floatue8m0_t"), 0) == 0x1p-127);
    CHECK(std::isnan(floatValue(scalarNamed("floatue8m0_t"), 0xFF)));
    CHECK(floatValue(scalarNamed("floatmxint8_t"), 0x80) == -2);
}

TEST_CASE("decode points out each odd place once", "[decode]") {
    const std::string dump = bytesOf(3, 0, 0, 0) + moteBytes(1) + moteBytes(nan, 5) + moteBytes(2, 6);
    const Project::Run table = decode(swarm, dump, "dump --type B");
    CHECK(table.status == 0);
    CHECK_THAT(table.output, EndsWith("1e+20  !\n\n! byte 60: motes[1].age is NaN\n"
                                      "! byte 76: padding after motes[1].drift is not zero, and 1 more like it\n"));
    CHECK_THAT(decode(swarm, dump, "dump --type Mote --offset 0x10 --format json").errors,
               StartsWith("glslayout: dump: byte 60: `[1].age` is NaN\n"));
    CHECK_THAT(decode("layout(std140) uniform B { bool on; uint _pad0; float a[1]; mat2 m; };",
                      bytesOf(0xCC01, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0), "dump --type B")
                   .output,
               EndsWith("! byte 0: the bool on is neither 0 nor 1\n! byte 4: the padding member _pad0 is not zero\n"
                        "! byte 20: padding after a[0] is not zero\n! byte 40: padding after m[0] is not zero\n"));
}

TEST_CASE("decode says how a dump does not fit", "[decode]") {
    const std::string_view source = GENERATE("dump", "- < dump");
    const auto with = [&](std::string_view options) { return format("{} --type B {}", source, options); };
    CHECK_THAT(refusalOf(swarm, "", with("")), EndsWith("it is empty\n"));
    CHECK_THAT(refusalOf(swarm, "abcd", with("")), EndsWith("too short: it has 4 bytes, and `B` needs 16\n"));
    CHECK_THAT(refusalOf(swarm, twoMotes, with("--offset 81")), EndsWith("it has 80 bytes, and `--offset` is 81\n"));

    const Project::Run cut = decode(swarm, twoMotes.substr(0, 76), with("--format json"));
    CHECK(cut.status == 1);
    CHECK(Json::parse(cut.output)["motes"].elements().size() == 1);
    CHECK_THAT(cut.errors,
               EndsWith("no whole number of elements: 1 of `motes` at stride 32, and 28 bytes left over\n"));
    CHECK_THAT(decode(swarm, twoMotes, with("--first 0x7fffffffffffffff")).errors, EndsWith("only 2 of `motes`\n"));
    CHECK_THAT(decode("layout(std430) buffer B { uint n; Mote motes[3]; };", twoMotes, with("")).errors,
               EndsWith("too short: it holds 2 of the 3 elements of `motes`\n"));
    const Project::Run longer = decode("layout(std430) buffer B { uint n; };", twoMotes, with(""));
    CHECK(longer.status == 0);
    CHECK_THAT(longer.errors, ContainsSubstring("goes on past the 4 bytes of `B`"));
}

TEST_CASE("decode repeats a struct, or a block at a stride", "[decode]") {
    const std::string_view both = "struct S { int a; }; layout(std140) uniform U { S u; }; buffer B { S s; int t; };";
    const std::string dump = bytesOf(1, 2, 3, 4, 5, 6, 7, 8);
    CHECK_THAT(refusalOf(both, dump, "dump --type S"), ContainsSubstring("(std140, std430); choose one"));
    CHECK(jsonOf(both, dump, "--type S --packing std140") == R"([{"a":1},{"a":5}])");
    CHECK(jsonOf(both, dump, "--type S --packing scalar --first 6") == R"([{"a":7},{"a":8}])");
    const Project::Run strided = decode(both, dump, "dump --type B --stride 24 --format csv");
    CHECK(strided.output == "[i],s.a,t\n0,1,2\n1,7,8\n");
    CHECK(strided.errors.empty());
}

TEST_CASE("decode finds an element far into a file or a pipe", "[decode]") {
    std::string dump;
    for (int i = 0; i < 100'000; ++i)
        dump += bytesOf(i);
    for (const char* source : {"dump", "- < dump"}) {
        CHECK(decode("buffer B { int all[]; };", dump,
                     format("{} --type B --format csv --offset 70000 --first 50000 --count 2", source))
                  .output == "[i],all\n50000,67500\n50001,67501\n");
    }
}

TEST_CASE("decode refuses what it would have to guess", "[decode]") {
    CHECK_THAT(refusalOf("buffer B { int a[COUNT]; };", twoMotes, "dump --type B"), ContainsSubstring("COUNT"));
    CHECK_THAT(refusalOf("buffer B { Missing a[]; };", twoMotes, "dump --type B"), ContainsSubstring("Missing"));
    CHECK_THAT(refusalOf("buffer B { int a[1 << 27], b; };", twoMotes, "dump --type B"), ContainsSubstring("256 MiB"));
    CHECK_THAT(refusalOf("buffer B { int a[1 << 17], b; };", twoMotes, "dump --type B --format csv"),
               ContainsSubstring("limit of 65536"));
    for (const char* wrong : {"dump --type C", "missing --type B", ". --type B", "dump --type B --stride 64",
                              "dump --type Mote --stride 20", "dump --type Mote --stride 0",
                              "dump --type B --packing scalar", "dump --type Mote --packing std999"})
        CHECK_FALSE(refusalOf(swarm, twoMotes, wrong).empty());
}

TEST_CASE("any bytes, cut anywhere, give well-formed output or a refusal", "[decode][property]") {
    std::map<int, int> statuses;
    for (std::uint64_t seed = 0; seed < seedCount(80); ++seed) {
        Random random(seed);
        std::string dump(random.below(std::size_t{64} << random.below(9)), '\0');
        std::ranges::generate(dump, [&] { return static_cast<char>(random.oneIn(4) ? 0xFF : random.below(256)); });
        const std::string_view form = random.pick({"text", "json", "csv"});
        const std::string shader = randomShader(seed);
        const bool isStruct = shader.find("struct S0") != std::string::npos && random.oneIn(3);
        std::string options = format("--format {} --type {}", form, isStruct ? "S0 --packing scalar" : "B0");
        for (const char* option : {"offset", "first", "count", "stride"}) {
            if (random.oneIn(8))
                append(options, " --{} {}", option, random.oneIn(5) ? INT64_MAX : random.below(300));
        }
        INFO("seed " << seed << ": " << options);
        const Project project({{"a.comp", shader}, {"dump", dump}});
        const Project::Run run = project.run("decode a.comp dump " + options);
        const Project::Run piped = project.run("decode a.comp - < dump " + options);
        ++statuses[run.status];
        CHECK(piped.output == run.output);
        CHECK(piped.status == run.status);
        CHECK(run.output.empty() == (run.status == 2));
        CHECK((run.status == 0 || run.errors.starts_with("glslayout: ")));
        if (form == "json" && run.status != 2)
            CHECK_NOTHROW(Json::parse(run.output));
        const auto commas = std::ranges::count(run.output.substr(0, run.output.find('\n')), ',');
        forEachPart(form == "csv" ? run.output : "", '\n',
                    [&](std::string_view row) { REQUIRE(std::ranges::count(row, ',') == commas); });
    }
    CHECK(statuses.size() == 3);
    CHECK(statuses.rbegin()->first == 2);
}

} // namespace glslayout::test
