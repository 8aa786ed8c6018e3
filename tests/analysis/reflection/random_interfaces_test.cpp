// Random interfaces, held against glslang's SPIR-V and against its linker.

#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/spirv_assembly.hpp"
#include "analysis/glslang/compiler.hpp"
#include "analysis/reflection/reflection.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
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

struct StageForm {
    std::string_view extension;
    std::string_view head;
    bool hasArraysIn = false;
    /// The index at which it writes outputs, if they are arrays.
    std::string_view ownVertex;
};

constexpr StageForm vertex{"vert"};
constexpr StageForm control{"tesc", "layout(vertices = 3) out;\n", true, "[gl_InvocationID]"};
constexpr StageForm evaluation{"tese", "layout(triangles) in;\n", true};
constexpr StageForm geometry{"geom", "layout(triangles) in; layout(points, max_vertices = 1) out;\n", true};
constexpr StageForm fragment{"frag"};

/// glslang does not compare a mesh shader with the next stage.
constexpr auto neighbours = std::to_array<std::pair<StageForm, StageForm>>({
    {vertex, fragment},
    {vertex, control},
    {vertex, geometry},
    {control, evaluation},
    {evaluation, geometry},
    {evaluation, fragment},
    {geometry, fragment},
});

std::string declare(const Declared& variable, std::string_view storage, std::size_t index, bool isArray) {
    const std::string place = variable.location ? format("layout(location = {}) ", *variable.location) : "";
    return format("{}flat {} {} v{}{};\n", place, storage, variable.type, index, isArray ? "[]" : "");
}

struct Program {
    std::string earlier;
    std::string later;
    bool isVulkan = false;
    Files files;
};

/// Two stages that agree, but for one random change in every other pair. glslang matches by name, so names agree.
Program randomStages(Random& random, const StageForm& earlier, const StageForm& later) {
    const bool isVulkan = random.oneIn(3);
    const bool hasLocations = isVulkan || random.oneIn(2);
    // glslang does not look for an output that a control shader lacks.
    const bool seesMissing = later.extension != evaluation.extension;
    const std::size_t count = random.between(1, 4);
    const std::size_t changed = random.below(2 * count);
    std::string outputs;
    std::string inputs;
    std::string writes;
    std::string reads;
    for (std::size_t i = 0; i < count; ++i) {
        const auto randomPlain = [&] {
            return random.pick<const char*>({"float", "vec2", "vec4", "ivec2", "mat2", "mat3", "vec2[2]", "vec2[3]"});
        };
        const Declared output{randomPlain(), hasLocations ? std::optional(4 * i) : std::nullopt};
        Declared input = output;
        const std::size_t change = i == changed ? random.between(1, seesMissing ? 3 : 2) : 0;
        if (change == 1)
            input.type = randomPlain();
        else if (change == 2 && hasLocations)
            input.location = 20;
        // Vulkan lets an input be a shorter vector than its output, which glslang does not.
        if (isVulkan && isOneOf(input.type, {"float", "vec2"}) && isOneOf(output.type, {"vec2", "vec4"}))
            input.type = output.type;
        if (change != 3) {
            outputs += declare(output, "out", i, !earlier.ownVertex.empty());
            append(writes, "{} w{}; v{}{} = w{};", output.type, i, i, earlier.ownVertex, i);
        }
        inputs += declare(input, "in", i, later.hasArraysIn);
        append(reads, "{} r{} = v{}{};", input.type, i, i, later.hasArraysIn ? "[0]" : "");
    }
    Program program{format("a.{}", earlier.extension), format("a.{}", later.extension), isVulkan};
    program.files = {
        {program.earlier, format("#version 450\n{}{}void main() {{ {} }}\n", earlier.head, outputs, writes)},
        {program.later, format("#version 450\n{}{}void main() {{ {} }}\n", later.head, inputs, reads)}};
    return program;
}

bool glslangLinks(const Program& program) {
    const Project folder(program.files);
    const std::string command =
        format("cd '{}' && glslangValidator -l --validate-io {} {} {} >log 2>&1", folder.root(),
               program.isVulkan ? "--target-env vulkan1.3" : "", program.earlier, program.later);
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
    if (!hasHostCompiler("c") || !glslangLinks({"a.vert", "a.frag", false, {{"a.vert", empty}, {"a.frag", empty}}}))
        SKIP("needs a glslangValidator that has --validate-io");
    std::map<bool, std::size_t> verdicts;
    for (std::uint64_t seed = 0; seed < seedCount(35); ++seed) {
        Random random(seed);
        const auto& [earlier, later] = neighbours.at(seed % neighbours.size());
        const Program program = randomStages(random, earlier, later);
        INFO(program.files.at(program.earlier) << program.files.at(program.later));
        const auto analyseStage = [&](const std::string& name) {
            return analyseText(program.files.at(name),
                               {.env = program.isVulkan ? TargetEnv::Vulkan13 : TargetEnv::OpenGl}, {}, name);
        };
        const UnitPtr producer = analyseStage(program.earlier);
        const UnitPtr consumer = analyseStage(program.later);
        const std::vector<Finding> findings = checkRules(*consumer, [&] { return std::vector{producer.get()}; });
        const bool isSilent = std::ranges::count(findings, "interface-mismatch", &Finding::rule) == 0;
        REQUIRE(isSilent == glslangLinks(program));
        ++verdicts[isSilent];
    }
    CHECK(verdicts.size() == 2);
}

} // namespace glslayout::test
