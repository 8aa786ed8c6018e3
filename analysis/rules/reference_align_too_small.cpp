#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/refactor/block_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <set>

namespace glslayout {
namespace {

/// The reference types that the shader's own declarations name, and those that any function has a value of.
std::set<const Record*> usedTypes(RuleContext& context) {
    std::set<const Record*> used;
    for (const Mention& mention : context.unit.globals.mentions) {
        if (context.locate(mention.token).file == &context.unit.stream.root())
            used.insert(mention.symbol->type->innermost().record);
    }
    for (const Function* function : context.unit.globals.functions) {
        const Body body = context.unit.bodyOf(*function);
        for (const ExprFacts& facts : body.bindings.expressions) {
            if (facts.type->is(TypeKind::Reference))
                used.insert(facts.type->record);
        }
    }
    return used;
}

std::vector<Fix> raiseAlignment(const Unit& unit, const RecordLayout& layout, std::uint32_t alignment) {
    std::vector<Fix> fixes;
    offerReferenceAlignment(unit, layout, alignment,
                            format("Raise the alignment of `{}` to {}", layout.record->name, alignment), fixes);
    return fixes;
}

void check(RuleContext& context) {
    constexpr std::uint64_t widestOfAll = 8;
    std::optional<std::set<const Record*>> used;
    for (const RecordLayout* layout : context.blocks()) {
        const Record& record = *layout->record;
        const std::uint64_t alignment = layout->referenceAlignment.value_or(widestOfAll);
        const WidestScalar widest = alignment < widestOfAll ? widestScalarOf(record) : WidestScalar{};
        if (alignment >= widest.size)
            continue;
        if (context.locate(record.token).file != &context.unit.stream.root()) {
            if (!used)
                used = usedTypes(context);
            if (!used->contains(&record))
                continue;
        }
        context.report({
            .location = context.locate(record.referenceAlign.syntax->range),
            .message = format("the alignment of `{}` is {}, but `{}` needs {}, so accesses to it are invalid in Vulkan",
                              record.name, alignment, spell(*widest.member->type, widest.member->name), widest.size),
            .related = {{context.locate(widest.member->token),
                         format("`{}` is made of {}-byte values", widest.member->name, widest.size)}},
            .fixes = [&unit = context.unit, layout, widest] { return raiseAlignment(unit, *layout, widest.size); },
        });
    }
}

} // namespace

extern const Rule referenceAlignTooSmall{
    .name = "reference-align-too-small",
    .severity = Severity::Error,
    .summary = "`buffer_reference_align` is smaller than the widest scalar in the type.",
    .explanation =
        R"(Vulkan requires each access to be aligned to at least the size of its largest scalar. glslang compiles a lower value
without a word, and the validation layers reject the module. Scalars count at any depth, and a member that is itself a
reference counts as 8 bytes.

A type from an included file is reported only if the shader uses it. The fix raises the alignment.)",
    .wrong = "layout(buffer_reference, std430, buffer_reference_align = 4) buffer Clock { uint64_t ticks; };",
    .right = "layout(buffer_reference, std430, buffer_reference_align = 8) buffer Clock { uint64_t ticks; };",
    .check = check,
};

} // namespace glslayout
