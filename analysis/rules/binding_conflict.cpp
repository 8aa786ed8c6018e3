#include "analysis/reflection/reflection.hpp"
#include "analysis/reflection/usage.hpp"
#include "analysis/rules/renumbering.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// A combined image sampler can also be read as its two halves.
ResourceKind descriptorOf(const Resource& resource) {
    const bool isHalf = resource.kind == ResourceKind::SampledImage || resource.kind == ResourceKind::Sampler;
    return isHalf ? ResourceKind::CombinedImageSampler : resource.kind;
}

bool conflict(const Resource& a, const Resource& b) {
    return a.sharesBindingWith(b) && descriptorOf(a) != descriptorOf(b) && !a.isRuntimeSized && !b.isRuntimeSized;
}

/// An engine that cuts shaders out of a file may give each kind a set of its own, as sokol does.
bool leavesSetsToEngine(const Reflection& stage) {
    return !stage.unit->stream.root().parts().empty() && std::ranges::none_of(stage.resources, [&](const Resource& r) {
        return findLayoutQualifier(stage.unit->stream, r.symbol->declaration->qualifiers, LayoutId::Set) != nullptr;
    });
}

std::string describeKind(const Resource& resource) {
    std::string words(nameOf(resource.kind));
    std::ranges::replace(words, '_', ' ');
    return format("{} {}", words.starts_with('a') || words.starts_with('i') ? "an" : "a", words);
}

std::uint32_t nextFreeBinding(const Resource& resource, std::span<const Reflection> stages) {
    std::set<std::optional<std::uint32_t>> taken;
    for (const Reflection& stage : stages) {
        for (const Resource& other : stage.resources) {
            if (other.set == resource.set)
                taken.insert(other.binding.value);
        }
    }
    std::uint32_t binding = *resource.binding.value;
    while (taken.contains(binding))
        ++binding;
    return binding;
}

void report(RuleContext& context, const Resource& ours, const Resource& theirs, const Reflection& owner,
            std::span<const Reflection> stages) {
    const std::string_view name = ours.symbol->name;
    const std::uint32_t free = nextFreeBinding(ours, stages);
    context.report({
        .location = context.locate(ours.symbol->token),
        .message =
            format("`{}` is {} at set {}, binding {}, where `{}`{} is {}; a binding holds one kind of descriptor", name,
                   describeKind(ours), *ours.set, *ours.binding.value, theirs.symbol->name,
                   owner.unit == &context.unit ? "" : format(" of {}", owner.fileName()), describeKind(theirs)),
        .related = {{owner.unit->stream.locate(theirs.symbol->token),
                     format("`{}` has the same binding", theirs.symbol->name)}},
        .fixes = renumbering(context.unit, ours.binding.syntax, free, format("Move `{}` to binding {}", name, free),
                             Safety::ChangesLayout),
    });
}

void check(RuleContext& context) {
    if (!isVulkan(context.unit.target().env))
        return;
    std::vector<Reflection> stages{reflect(context.unit)};
    if (stages.front().resources.empty() || leavesSetsToEngine(stages.front()))
        return;
    for (const Unit* unit : context.otherStages()) {
        if (isVulkan(unit->target().env))
            stages.push_back(reflect(*unit));
    }
    // OpenGL counts the bindings of each kind apart.
    if (std::ranges::none_of(stages, [](const Reflection& stage) { return isSurelyVulkan(*stage.unit); }))
        return;
    const Reflection& own = stages.front();
    Usage ourUsage(context.unit);
    std::set<const Resource*> reported;
    for (const Reflection& stage : stages) {
        Usage otherUsage(*stage.unit);
        Usage& theirUsage = &stage == &own ? ourUsage : otherUsage;
        for (const Resource& ours : own.resources) {
            const auto end =
                &stage == &own ? own.resources.begin() + (&ours - own.resources.data()) : stage.resources.end();
            const auto theirs = std::find_if(stage.resources.begin(), end, [&](const Resource& other) {
                return conflict(ours, other) && ourUsage.uses(*ours.symbol) && theirUsage.uses(*other.symbol);
            });
            if (theirs != end && reported.insert(&ours).second)
                report(context, ours, *theirs, stage, stages);
        }
    }
}

} // namespace

extern const Rule bindingConflict{
    .name = "binding-conflict",
    .severity = Severity::Warning,
    .summary = "One set and binding is used as two kinds of descriptor, in a shader or a pipeline.",
    .explanation =
        R"(A Vulkan descriptor set has one type at each binding, so one of the two reads a descriptor of the wrong kind. The fix
moves the declaration to the next binding that the [pipeline](pipelines.md) leaves free; the host must then follow.

A texture with a sampler is fine, and so are runtime-sized arrays, which bindless code aliases, and declarations that
`main` never reaches. OpenGL counts the bindings of each kind apart, so the rule is silent unless the code or the settings
say Vulkan. It is also silent in a section of an engine's file that names no `set`, since the engine then chooses them.)",
    .wrong = R"(layout(set = 0, binding = 2) uniform sampler2D sheet;
layout(set = 0, binding = 2) buffer Tint { vec4 tint; };
void main() { tint = textureLod(sheet, vec2(0), 0); })",
    .right = R"(layout(set = 0, binding = 2) uniform sampler2D sheet;
layout(set = 0, binding = 3) buffer Tint { vec4 tint; };
void main() { tint = textureLod(sheet, vec2(0), 0); })",
    .check = check,
};

} // namespace glslayout
