// A C program fills random blocks through their exported structs. It says where each value went, and saves the bytes.

#include "analysis/host/export.hpp"
#include "analysis/host/host_language.hpp"
#include "analysis/host/host_structs.hpp"
#include "analysis/queries/byte_at.hpp"
#include "analysis/support/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/project.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"

#include <algorithm>
#include <sstream>

namespace glslayout::test {
namespace {

constexpr std::uint64_t largestBlock = 4096;
constexpr std::uint32_t runtimeLength = 3;

constexpr std::string_view helpers = R"(#include <stdio.h>
#include <string.h>
static _Alignas(256) char bytes[1 << 16];
static FILE* places;
static void begin(const char* name) { memset(bytes, 0, sizeof bytes); places = fopen(name, "w"); }
static void note(const void* at, size_t size) { fprintf(places, "%td %zu\n", (const char*)at - bytes, size); }
static void save(const char* name, size_t size) {
    FILE* file = fopen(name, "w");
    fwrite(bytes, 1, size, file);
    fclose(file);
    fclose(places);
}
#define PUT(place, value) place = value, note(&place, sizeof place);
)";

/// A value as C writes it, and as JSON does.
struct Sample {
    std::string c;
    std::string json;
};

Sample sampleOf(const Type& type, Random& random) {
    // The host holds these as bits.
    static const std::map<std::string_view, std::vector<Sample>> smallFloats{
        {"float16_t", {{"0x3E00", "1.5"}, {"0xC500", "-5"}, {"0x7BFF", "65504"}}},
        {"bfloat16_t", {{"0x3FC0", "1.5"}, {"0xC2F7", "-123.5"}}},
        {"floate5m2_t", {{"0x3E", "1.5"}, {"0xFB", "-57344"}}},
        {"floate4m3_t", {{"0x3C", "1.5"}, {"0xFE", "-448"}}},
        {"floatue8m0_t", {{"0x7F", "1"}, {"0x7D", "0.25"}}},
        {"floatmxint8_t", {{"0x60", "1.5"}, {"0xF0", "-0.25"}}}};
    const Scalar& scalar = type.scalar ? *type.scalar : scalarNamed("uint64_t");
    if (const auto small = smallFloats.find(scalar.names.scalar); small != smallFloats.end())
        return random.pick(small->second);
    if (scalar.kind == ScalarClass::Bool)
        return random.oneIn(2) ? Sample{"1", "true"} : Sample{"0", "false"};
    const std::uint64_t bits = random.below(SIZE_MAX);
    const unsigned spare = 64 - 8 * scalar.size;
    const std::string number = scalar.isFloat() ? format("{}", (static_cast<double>(bits % 20'000) - 10'000) / 100)
                               : scalar.kind == ScalarClass::Signed
                                   ? std::to_string(static_cast<std::int64_t>(bits) >> spare)
                                   : std::to_string(bits >> spare);
    return {scalar.kind == ScalarClass::Unsigned ? number + "ULL" : number, number};
}

const HostField* findField(const HostStruct& host, std::string_view name) {
    const auto found = std::ranges::find(host.fields, name, &HostField::name);
    return found == host.fields.end() ? nullptr : &*found;
}

/// An lvalue in C.
struct HostPlace {
    std::string code;
    HostType type;

    /// Without the struct that pads an element to its stride.
    HostPlace unwrapped() const {
        const bool isWrapped = type.dimensions.empty() && type.record && findField(*type.record, "value");
        return isWrapped ? member("value") : *this;
    }
    HostPlace member(std::string_view name) const {
        return {format("{}.{}", code, name), findField(*type.record, name)->type};
    }
    HostPlace operator[](std::uint32_t index) const {
        HostPlace element{format("{}[{}]", code, index), type};
        element.type.dimensions.erase(element.type.dimensions.begin());
        return element.unwrapped();
    }
    int rank() const { return type.dimensions.empty() ? 0 : 1 + (*this)[0].rank(); }
};

int rankOf(const Type& type) {
    return type.element && !type.is(TypeKind::Scalar) ? 1 + rankOf(*type.element) : 0;
}

/// Writes the statements that fill one block. It takes names, lengths and the matrix order from a layout, but no
/// offset.
class Filler {
public:
    Filler(const RecordLayout& block, const HostStruct& host, std::uint64_t seed) : random_(seed) {
        json = fillStruct(block, {format("(*({}*)bytes)", host.name), {.record = &host}}, "");
        if (size.empty())
            size = format("sizeof({})", host.name);
    }

    std::string code;
    /// The dump's length, in C.
    std::string size;
    std::string json;
    /// Of each scalar in GLSL, in the order of the statements.
    std::vector<std::string> paths;

private:
    static std::string listOf(std::uint32_t count, const std::function<std::string(std::uint32_t)>& item) {
        std::string items;
        for (std::uint32_t i = 0; i < count; ++i)
            appendItem(items, ",", item(i));
        return format("[{}]", items);
    }

    std::string fillStruct(const RecordLayout& layout, const HostPlace& place, const std::string& prefix) {
        std::string members;
        for (const MemberLayout& member : layout.members) {
            const std::string name(member.member->name);
            const std::string value = member.isRuntimeSized
                                          ? fillRuntimeArray(member, place.type.record->detached.front(), name)
                                          : fillField(member, place, name, prefix + name);
            appendItem(members, ",", format("\"{}\":{}", name, value));
        }
        return format("{{{}}}", members);
    }

    std::string fillRuntimeArray(const TypeLayout& array, const DetachedMember& host, const std::string& path) {
        size = format("{} + {} * sizeof({})", host.offsetName, runtimeLength, host.typeName);
        return listOf(runtimeLength, [&](std::uint32_t i) {
            const HostPlace element{format("(({}*)(bytes + {}))[{}]", host.typeName, host.offsetName, i), host.type};
            return fill(*array.element, element.unwrapped(), format("{}[{}]", path, i));
        });
    }

    /// Where the next member starts in an array's tail padding, its last or only element is a field of its own.
    std::string fillField(const TypeLayout& layout, const HostPlace& owner, const std::string& name,
                          const std::string& path) {
        const HostPlace field = owner.member(name);
        if (field.rank() < rankOf(*layout.type))
            return format("[{}]", fillField(*layout.element, owner, name, path + "[0]"));
        if (!findField(*owner.type.record, name + "_last"))
            return fill(layout, field, path);
        return listOf(layout.type->length, [&](std::uint32_t i) {
            const std::string element = format("{}[{}]", path, i);
            return i + 1 < layout.type->length ? fill(*layout.element, field[i], element)
                                               : fillField(*layout.element, owner, name + "_last", element);
        });
    }

    std::string fill(const TypeLayout& layout, const HostPlace& place, const std::string& path) {
        const Type& type = *layout.type;
        if (layout.record)
            return fillStruct(*layout.record, place, path + '.');
        if (rankOf(type) == 0)
            return put(type, place, path);
        return listOf(type.length, [&](std::uint32_t i) {
            if (layout.element)
                return fill(*layout.element, place[i], format("{}[{}]", path, i));
            if (type.is(TypeKind::Vector))
                return put(type, place[i], type.length > 4 ? format("{}[{}]", path, i) : path + '.' + "xyzw"[i]);
            return listOf(type.element->length, [&](std::uint32_t row) {
                return put(type, layout.isRowMajor ? place[row][i] : place[i][row],
                           format("{}[{}].{}", path, i, "xyzw"[row]));
            });
        });
    }

    std::string put(const Type& type, const HostPlace& place, std::string path) {
        const Sample sample = sampleOf(type, random_);
        append(code, "PUT({}, {})\n", place.code, sample.c);
        paths.push_back(std::move(path));
        return sample.json;
    }

    Random random_;
};

/// Members that overlap cannot all keep their values.
bool canBeFilled(const RecordLayout& block, const HostStruct& host) {
    const MemberLayout* array = block.runtimeArray();
    if (!array)
        return host.detached.empty() && block.size <= largestBlock;
    return host.detached.size() == 1 && array->offset == block.size &&
           *block.size + runtimeLength * *array->stride <= largestBlock;
}

struct FilledBlock {
    std::uint64_t seed;
    UnitPtr unit;
    const RecordLayout* layout;
    Filler filler;
};

/// Each byte as the path of its scalar and its place in that, or as `-`.
std::vector<std::string> bytesAsTheHostHasThem(const FilledBlock& block, const std::string& places, std::size_t size) {
    std::vector<std::string> bytes(size, "-");
    std::istringstream lines(places);
    for (const std::string& path : block.filler.paths) {
        std::size_t offset = 0;
        std::size_t length = 0;
        lines >> offset >> length;
        for (std::size_t i = 0; i < length; ++i)
            bytes.at(offset + i) = format("{}+{}/{}", path, i, length);
    }
    return bytes;
}

std::vector<std::string> bytesAsWeHaveThem(const RecordLayout& layout, std::size_t size) {
    std::vector<std::string> bytes;
    for (std::uint64_t offset = 0; offset < size; ++offset) {
        const ByteAt at = byteAt(layout, offset);
        const bool isPadding = at.kind == ByteAt::Kind::Padding && at.begin <= offset && offset < at.begin + at.size;
        const bool isPastEnd = at.kind == ByteAt::Kind::PastEnd && offset >= layout.size;
        bytes.push_back(isPadding || isPastEnd ? "-" : format("{}+{}/{}", at.path, offset - at.begin, at.size));
    }
    return bytes;
}

} // namespace

TEST_CASE("random blocks that C has filled decode to the same values, byte for byte", "[decode][property]") {
    if (!hasHostCompiler("c"))
        SKIP("there is no C compiler to run");
    std::vector<FilledBlock> blocks;
    std::string program(helpers);
    std::string calls;
    const ExportOptions options{.language = &cLanguage};
    const auto shaderOf = [](std::uint64_t seed) { return randomShader(seed, {.hasFaults = false}); };
    for (std::uint64_t seed = 0; seed < seedCount(60); ++seed) {
        // Each seed's types get names of their own, so that all fit in one program.
        UnitOptions renamed;
        for (const char* name : {"S0", "S1", "S2", "B0", "B1", "B2", "B3", "Later"})
            renamed.defines[name] = format("{}x{}", name, seed);
        const UnitPtr unit = analyseText(shaderOf(seed), renamed);
        program += exportHostCode(*unit, options);
        HostFile model;
        addHostStructs(model, unit->blocks(), unit->target().env, options);
        for (const RecordLayout* layout : unit->blocks()) {
            const std::string_view name = layout->record->name;
            const HostStruct& host = **std::ranges::find(model.structs, name, &HostStruct::name);
            if (!canBeFilled(*layout, host))
                continue;
            blocks.push_back({seed, unit, layout, Filler(*layout, host, blocks.size())});
            const Filler& filler = blocks.back().filler;
            append(program, "void fill{0}(void) {{\nbegin(\"{0}.places\");\n{1}save(\"{0}.dump\", {2});\n}}\n", name,
                   filler.code, filler.size);
            append(calls, "fill{}();\n", name);
        }
    }
    const Project folder;
    const HostBuild build = runCProgram(folder, format("{}int main(void) {{\n{}}}\n", program, calls));
    INFO(build.log.substr(0, 4000));
    REQUIRE(build.succeeded);

    std::size_t valueCount = 0;
    std::size_t byteCount = 0;
    for (const FilledBlock& block : blocks) {
        const std::string name(block.layout->record->name);
        INFO("block " << name);
        folder.write("a.comp", shaderOf(block.seed));
        Project::Run run =
            folder.run(format("decode --format json --type {} a.comp {}.dump", name.substr(0, name.find('x')), name));
        std::erase(run.output, '\n');
        REQUIRE(run.output == block.filler.json);
        REQUIRE(run.status == 0);
        REQUIRE_THAT(run.errors, !ContainsSubstring("not zero"));
        const std::size_t size = folder.read(name + ".dump").size();
        REQUIRE(bytesAsWeHaveThem(*block.layout, size) ==
                bytesAsTheHostHasThem(block, folder.read(name + ".places"), size));
        valueCount += block.filler.paths.size();
        byteCount += size;
    }
    CHECK(blocks.size() > seedCount(60));
    if (seedCount(0) > 0)
        WARN(blocks.size() << " blocks, " << valueCount << " values, " << byteCount << " bytes");
}

} // namespace glslayout::test
