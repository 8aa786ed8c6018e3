#include "analysis/reflection/reflection.hpp"
#include "analysis/reflection/usage.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::uint32_t guaranteedBytes(const Target& target) {
    if (target.stage == Stage::Task || target.stage == Stage::Mesh)
        return target.stage == Stage::Task ? 32768 : 28672;
    return isVulkan(target.env) || target.profile == Profile::Es ? 16384 : 32768;
}

/// A driver drops what is never used, and a default may be specialized away.
bool surelyPasses(const Unit& unit, std::vector<SharedVariable> variables, std::uint32_t limit) {
    Usage usage(unit);
    std::erase_if(variables, [&](const SharedVariable& v) { return v.isSpecialized || !usage.uses(*v.symbol); });
    return totalOf(variables) > limit;
}

void check(RuleContext& context) {
    const Unit& unit = context.unit;
    const std::optional<std::uint32_t> configured = unit.options.sharedMemoryLimit;
    const std::uint32_t limit = configured.value_or(guaranteedBytes(unit.target()));
    std::vector<SharedVariable> variables = reflect(unit).shared;
    const bool isPartial = std::erase_if(variables, [](const SharedVariable& v) { return !v.size; }) > 0;
    if (totalOf(variables) <= limit)
        return;
    std::size_t count = 1;
    while (totalOf(std::span(variables).first(count)) <= limit)
        ++count;
    const Symbol& crossing = *variables[count - 1].symbol;
    const bool isDefault = std::ranges::any_of(variables, &SharedVariable::isSpecialized);
    context.report({
        .location = context.locate(crossing.token),
        .message =
            format("`{}` takes shared memory past {}: {} can take {} bytes{}", crossing.name,
                   configured ? format("the configured limit of {}", limit)
                              : format("the {} bytes that every {} device has", limit, nameOf(unit.target().env)),
                   isPartial ? "the variables of known size" : "all variables together", *totalOf(variables),
                   isDefault ? " unless they are specialized" : ""),
        .severity = configured && surelyPasses(unit, variables, limit) ? Severity::Warning : Severity::Information,
    });
}

} // namespace

extern const Rule sharedMemoryTooLarge{
    .name = "shared-memory-too-large",
    .severity = Severity::Information,
    .summary = "The `shared` variables can take more memory than devices must have.",
    .explanation =
        R"(A compute shader is guaranteed 16 KiB under Vulkan and OpenGL ES, and 32 KiB under OpenGL. A task shader has 32 KiB and a
mesh shader 28. The driver places the variables, and std430 gives the most that they take. Set `sharedMemoryLimit` in
`glslayout.json` to the least `maxComputeSharedMemorySize` among your devices: the rule is then silent up to that size.
Past it, the rule is a warning, unless only unused variables or the defaults of specialization constants take it there.)",
    .wrong = R"(shared vec3 tile[40][32];)",
    .right = R"(shared float tile[3][40][32];)",
    .check = check,
};

} // namespace glslayout
