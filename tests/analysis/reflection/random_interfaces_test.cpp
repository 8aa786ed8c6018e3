// Random interfaces, held against glslang's SPIR-V and against its linker.

#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/spirv_assembly.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/reflection/reflection.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/glslang_version.hpp"
#include "tests/support/host_compiler.hpp"
#include "tests/support/project.hpp"
#include "tests/support/random.hpp"

namespace glslayout::test {
namespace {

constexpr std::string_view prologue = "#version 460\nstruct S { vec3 a; mat2 b; };\nconst int N = 2;\n";

std::string randomType(Random& random) {
    const std::string type = random.pick<const char*>({"float", "vec2", "vec3", "vec4", "ivec2", "uint", "mat2",
                                                       "mat3x2", "mat4", "double", "dvec2", "dvec3", "dmat3"});
    return type + random.pick<const char*>({"", "", "", "[2]", "[N + 1]"});
}

/// glslang decorates each member of a block only if one has a location of its own, so one always does.
std::string randomShader(Random& random, std::string_view stage) {
    std::string text(prologue);
    text += stage == "geom"   ? "layout(points) in; layout(points, max_vertices = 1) out;\n"
            : stage == "tesc" ? "layout(vertices = 3) out;\n"
                              : "";
    const bool isInput = stage == "frag" || (stage != "vert" && random.oneIn(2));
    const std::string_view storage = isInput ? "in" : "out";
    const std::string_view perVertex = stage == "tesc" || (stage == "geom" && isInput) ? "[]" : "";
    append(text, "{} Block {{ layout(location = {}) flat {} m;", storage, random.between(2, 9), randomType(random));
    append(text, " layout(location = 40) flat {} n; }} block{};\n", randomType(random), perVertex);
    append(text, "layout(location = N * 40) {} Run {{", storage);
    for (std::size_t i = 0, count = random.between(1, 5); i < count; ++i)
        append(text, " flat {} r{};", random.oneIn(6) ? "S" : randomType(random), i);
    append(text, " layout(location = 300) float last; }} run{};\n", perVertex);
    append(text, "layout(location = 1, component = {}) {} vec2 part{};\n", random.below(3), storage, perVertex);
    for (std::size_t i = 0; i < 4; ++i) {
        append(text, "layout({}binding = {} + N) ", random.oneIn(3) ? "" : format("set = {}, ", random.below(4)),
               10 * i + random.below(5));
        const std::string_view array = random.pick<const char*>({"", "[3]"});
        if (random.oneIn(2))
            append(text, "{0} B{1} {{ vec4 v; }} b{1}{2};\n", random.oneIn(2) ? "uniform" : "buffer", i, array);
        else
            append(text, "uniform {} t{}{};\n", random.pick<const char*>({"sampler2D", "utexture3D", "sampler"}), i,
                   array);
    }
    return text + "void main() {}\n";
}

/// The decorations of all variables and members, by `name Decoration`.
std::map<std::string, std::uint32_t> decorationsIn(const std::string& spirv) {
    const SpirvAssembly assembly(spirv);
    std::map<std::string, std::uint32_t> found;
    const auto add = [&](const SpirvAssembly::Subject& subject) {
        for (const SpirvAssembly::Decoration& decoration : assembly.decorationsOf(subject))
            found[format("{} {}", assembly.nameOf(subject), decoration.kind)] = decoration.value.value_or(0);
    };
    for (const SpirvInstruction& definition : assembly.definitions()) {
        add({definition.result});
        for (std::uint32_t i = 0; definition.op == "OpTypeStruct" && i < definition.operands.size(); ++i)
            add({definition.result, i});
    }
    return found;
}

struct Declared {
    std::string type;
    std::optional<std::size_t> location;
};

std::string declare(const Declared& variable, std::string_view storage, std::size_t index) {
    const std::string place = variable.location ? format("layout(location = {}) ", *variable.location) : "";
    return format("{}flat {} {} v{};\n", place, storage, variable.type, index);
}

/// Two stages that agree, but for one random change in every other pair. glslang matches by name, so names agree.
Files randomStages(Random& random) {
    const bool hasLocations = random.oneIn(2);
    const std::size_t count = random.between(1, 4);
    const std::size_t changed = random.below(2 * count);
    std::string vertex = "#version 450\nuniform float gain;\n";
    std::string fragment = vertex;
    std::string writes;
    std::string reads;
    for (std::size_t i = 0; i < count; ++i) {
        const auto randomPlain = [&] {
            return random.pick<const char*>({"float", "vec2", "vec4", "ivec2", "mat2", "mat3", "vec2[2]", "vec2[3]"});
        };
        const Declared output{randomPlain(), hasLocations ? std::optional(4 * i) : std::nullopt};
        Declared input = output;
        const std::size_t change = i == changed ? random.between(1, 3) : 0;
        if (change == 1)
            input.type = randomPlain();
        else if (change == 2 && hasLocations)
            input.location = 20;
        if (change != 3) {
            vertex += declare(output, "out", i);
            append(writes, "{} w{}; v{} = w{};", output.type, i, i, i);
        }
        fragment += declare(input, "in", i);
        append(reads, "{} r{} = v{};", input.type, i, i);
    }
    return {{"a.vert", format("{}void main() {{ {} }}\n", vertex, writes)},
            {"a.frag", format("{}void main() {{ {} }}\n", fragment, reads)}};
}

bool glslangLinks(const Files& files) {
    const Project folder(files);
    const std::string command =
        format("cd '{}' && glslangValidator -l --validate-io a.vert a.frag >log 2>&1", folder.root());
    return std::system(command.c_str()) == 0; // NOLINT(bugprone-command-processor): all of it is ours
}

} // namespace

TEST_CASE("locations, sets and bindings are those of glslang's SPIR-V", "[property]") {
    needsGlslang();
    for (std::uint64_t seed = 0; seed < seedCount(60); ++seed) {
        Random random(seed);
        const std::string stage = random.pick<const char*>({"vert", "tesc", "geom", "frag"});
        const std::string text = randomShader(random, stage);
        INFO(text);
        const UnitPtr unit = analyseText(text, {.env = TargetEnv::Vulkan13}, {}, "a." + stage);
        const CompileResult result = compile(makeCompileJob(*unit, CompileGoal::Spirv));
        REQUIRE_FALSE(result.hasErrors());
        std::map<std::string, std::uint32_t> expected = decorationsIn(result.spirv);
        const Reflection reflection = reflect(*unit);
        const std::vector<Varying>& varyings = reflection.inputs.empty() ? reflection.outputs : reflection.inputs;
        REQUIRE(varyings.size() >= 5);
        for (const Varying& varying : varyings) {
            REQUIRE(varying.location == expected.at(format("{} Location", varying.name)));
            REQUIRE(varying.component == expected[format("{} Component", varying.name)]);
        }
        REQUIRE(reflection.resources.size() == 4);
        for (const Resource& resource : reflection.resources) {
            const Record* block = resource.symbol->asRecord();
            const std::string_view name = (block ? block->instance : resource.symbol)->name;
            REQUIRE(resource.set == expected.at(format("{} DescriptorSet", name)));
            REQUIRE(resource.binding.value == expected.at(format("{} Binding", name)));
        }
    }
}

TEST_CASE("interface-mismatch fires exactly where glslang does not link", "[property]") {
    const std::string empty = "#version 450\nvoid main() {}\n";
    if (!hasHostCompiler("c") || !glslangLinks({{"a.vert", empty}, {"a.frag", empty}}))
        SKIP("needs a glslangValidator that has --validate-io");
    std::map<bool, std::size_t> verdicts;
    for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
        Random random(seed);
        const Files files = randomStages(random);
        INFO(files.at("a.vert") << files.at("a.frag"));
        const UnitPtr vertex = analyseText(files.at("a.vert"), {}, {}, "a.vert");
        const UnitPtr fragment = analyseText(files.at("a.frag"), {}, {}, "a.frag");
        const std::vector<Finding> findings = checkRules(*fragment, [&] { return std::vector{vertex.get()}; });
        const bool isSilent = std::ranges::count(findings, "interface-mismatch", &Finding::rule) == 0;
        REQUIRE(isSilent == glslangLinks(files));
        ++verdicts[isSilent];
    }
    CHECK(verdicts.size() == 2);
}

} // namespace glslayout::test
