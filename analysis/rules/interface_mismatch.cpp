#include "analysis/reflection/links.hpp"
#include "analysis/reflection/usage.hpp"
#include "analysis/rules/renumbering.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string typeOf(const Varying& varying) {
    return format("`{}{}`", varying.isPatch ? "patch " : "", spell(*varying.type));
}

std::string messageOf(const LinkFault& fault, const Reflection& consumer, const Reflection& producer) {
    const Varying& input = *fault.input;
    const std::string name = input.fullName();
    const std::string_view other = producer.fileName();
    if (!fault.output) {
        return input.location
                   ? format("`{}` is read from {}, where {} has no output; its value is undefined", name, input.place(),
                            other)
                   : format("`{}` is read, but {} has no output of that name; the program does not link", name, other);
    }
    const Varying& output = *fault.output;
    if (fault.kind == LinkFault::Kind::OtherLocation) {
        const Varying* source = sourceOf(input, producer);
        return format("`{}` is read from {}, but {} writes `{}` to {}; {}", name, input.place(), other,
                      output.fullName(), output.place(),
                      source ? format("this reads `{}`", source->fullName()) : "its value is undefined");
    }
    const bool isByLocation = input.location && output.location;
    const std::string_view outcome = isByLocation ? "its value is undefined" : "the program does not link";
    if (typeOf(input) == typeOf(output)) {
        if (const auto detail =
                typeDisagreement(*consumer.unit, *input.symbol, *input.type, *producer.unit, *output.type))
            return format("`{}` is another {} than {} writes: {} there; {}", name, typeOf(input), other, *detail,
                          outcome);
    }
    const auto at = [&](const Varying& varying) { return isByLocation ? " at " + varying.place() : ""; };
    return format("`{}` is {}{}, but {} writes `{}` as {}{}; {}", name, typeOf(input), at(input), other,
                  output.fullName(), typeOf(output), at(output), outcome);
}

void report(RuleContext& context, const LinkFault& fault, const Reflection& consumer, const Reflection& producer,
            bool mayMove) {
    const Varying& input = *fault.input;
    Finding finding{context.locate(input.symbol->token), messageOf(fault, consumer, producer)};
    if (const Varying* output = fault.output) {
        finding.related = {{producer.unit->stream.locate(output->symbol->token),
                            format("`{}` as {} declares it", output->fullName(), producer.fileName())}};
        if (mayMove && input.slots == output->slots && !input.block)
            finding.fixes =
                renumbering(context.unit, input.locationQualifier, *output->location,
                            format("Read `{}` from location {}", input.name, *output->location), Safety::NeedsReview);
    }
    context.report(std::move(finding));
}

/// Whether every producer, of which each has a list of faults, writes the input to the location that this one does.
bool allWriteThere(const LinkFault& fault, std::span<const std::vector<LinkFault>> faults) {
    const auto isSame = [&](const LinkFault& other) {
        return other.kind == LinkFault::Kind::OtherLocation && other.input == fault.input &&
               other.output->location == fault.output->location;
    };
    return fault.kind == LinkFault::Kind::OtherLocation &&
           std::ranges::all_of(faults, [&](const auto& list) { return std::ranges::any_of(list, isSame); });
}

void checkInputs(RuleContext& context, const Reflection& own, std::span<const Reflection> others) {
    const std::vector<const Reflection*> producers = stagesBefore(own, others);
    std::vector<std::vector<LinkFault>> faults;
    for (const Reflection* producer : producers) {
        // A mesh shader and a vertex shader are alternatives, and this stage may be meant for just one.
        if (faults.emplace_back(linkFaults(own, *producer)).empty() &&
            std::ranges::any_of(producers, [&](const Reflection* p) { return p->stage() != producer->stage(); }))
            return;
    }
    for (std::size_t i = 0; i < producers.size(); ++i) {
        for (const LinkFault& fault : faults[i])
            report(context, fault, own, *producers[i], allWriteThere(fault, faults));
    }
}

/// OpenGL makes one uniform of those that have one name.
void checkUniforms(RuleContext& context, const Reflection& own, const Reflection& earlier) {
    Usage ourUsage(context.unit);
    Usage theirUsage(*earlier.unit);
    for (const auto& [symbol, precision] : own.looseUniforms) {
        const auto theirs = std::ranges::find(earlier.looseUniforms, symbol->name,
                                              [](const LooseUniform& uniform) { return uniform.symbol->name; });
        if (theirs == earlier.looseUniforms.end())
            continue;
        std::optional<std::string> difference =
            typeDisagreement(context.unit, *symbol, *symbol->type, *earlier.unit, *theirs->symbol->type);
        if (!difference && !precision.empty() && !theirs->precision.empty() && precision != theirs->precision)
            difference = format("`{}` is `{}` here, but `{}`", symbol->name, precision, theirs->precision);
        if (!difference || !ourUsage.uses(*symbol) || !theirUsage.uses(*theirs->symbol))
            continue;
        context.report({
            .location = context.locate(symbol->token),
            .message = format("{} in {}; both stages use one uniform, so the program does not link", *difference,
                              earlier.fileName()),
            .related = {{earlier.unit->stream.locate(theirs->symbol->token),
                         format("`{}` as {} declares it", symbol->name, earlier.fileName())}},
        });
    }
}

void check(RuleContext& context) {
    const Stage stage = context.unit.target().stage;
    if (stage == Stage::Vertex || stage > Stage::Fragment)
        return;
    const Reflection own = reflect(context.unit);
    if (!own.isComplete || (own.inputs.empty() && own.looseUniforms.empty()))
        return;
    const std::vector<Reflection> others = reflect(context.otherStages());
    checkInputs(context, own, others);
    for (const Reflection& other : others) {
        if (other.stage() < stage && other.isComplete)
            checkUniforms(context, own, other);
    }
}

} // namespace

extern const Rule interfaceMismatch{
    .name = "interface-mismatch",
    .severity = Severity::Warning,
    .summary = "An input that is read does not match the outputs of the stage before it.",
    .explanation =
        R"(The stage before has no output for it, has one of another type, or has one of its name at another location. Under
Vulkan the input is then undefined or holds another output's value. Under OpenGL the program may not link. The fix gives
the input the location of the output that it is named after, where `inUv` counts as named after `outUv`.

Variables are matched by location and component, or by name where one has no location. Under Vulkan an input vector may
be shorter than its output. OpenGL also needs a uniform that two stages use to have one type, and under ES one precision.

The rule is silent about an input that `main` never reaches, and where a condition leaves out an output that could match.
[Pipelines](pipelines.md) says which stages are compared.)",
    .wrong = R"(// water.vert
layout(location = 0) out vec3 tint;
layout(location = 1) out vec3 normal;
void main() { tint = vec3(1); normal = vec3(0, 1, 0); }
// water.frag
layout(location = 0) in vec3 normal;
layout(location = 0) out vec3 color;
void main() { color = normal; })",
    .right = R"(// water.vert
layout(location = 0) out vec3 tint;
layout(location = 1) out vec3 normal;
void main() { tint = vec3(1); normal = vec3(0, 1, 0); }
// water.frag
layout(location = 1) in vec3 normal;
layout(location = 0) out vec3 color;
void main() { color = normal; })",
    .check = check,
};

} // namespace glslayout
