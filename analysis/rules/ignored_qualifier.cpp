#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/qualifiers.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/refactor/uses.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void report(RuleContext& context, const LayoutQualifier& qualifier, std::string_view reason,
            std::function<std::vector<Fix>()> fixes) {
    context.report({
        .location = context.locate(qualifier.range),
        .message = format("`{}` has no effect {}", context.unit.stream.spell(qualifier.range), reason),
        .fixes = std::move(fixes),
    });
}

void checkAlign(RuleContext& context, const RecordLayout& block) {
    const Record& record = *block.record;
    const Unit& unit = context.unit;
    if (record.fixesOffsetsEarly() || record.is(RecordKind::Heap) || unit.layouts.context().isDriverCompiled)
        return;
    const auto namePacking = [&unit, &block] {
        std::vector<Fix> fixes;
        RecordEditor editor(unit, block);
        editor.setPacking(block.packing);
        editor.offer(format("Write `{}` on `{}`", nameOf(block.packing), block.record->name), fixes);
        return fixes;
    };
    const auto reason = [&] { return format("in glslang, since `{}` does not name its packing", record.name); };
    if (record.align.value)
        report(context, *record.align.syntax, reason(), namePacking);
    for (const MemberLayout& placed : block.members) {
        const Member& member = *placed.member;
        if (member.align.value && placed.offset && member.declarator == member.declaration->declarators.data()) {
            report(context, *member.align.syntax,
                   format("{}: `{}` is at offset {}", reason(), member.name, *placed.offset), namePacking);
        }
    }
}

/// Takes the alignment off a declaration where it is ignored, and writes it on each of the reference types.
std::vector<Fix> moveAlignment(const Unit& unit, std::optional<Edit> removal, std::uint32_t alignment,
                               std::span<const RecordLayout* const> blocks) {
    if (!removal)
        return {};
    const std::string title = blocks.size() == 1
                                  ? format("Move it to the definition of `{}`", blocks.front()->record->name)
                                  : format("Move it to the {} reference types that follow", blocks.size());
    Fix all{title, Safety::KeepsLayout, {*removal}};
    for (const RecordLayout* block : blocks) {
        RecordEditor editor(unit, *block);
        editor.setReferenceAlignment(alignment);
        const std::optional<Fix> fix = editor.finish(title);
        if (!fix)
            return {};
        all.edits.insert(all.edits.end(), fix->edits.begin(), fix->edits.end());
        if (fix->safety > all.safety) {
            all.safety = fix->safety;
            all.title = fix->title;
        }
    }
    return {all};
}

QualifierValue referenceAlignOf(const Unit& unit, const Declaration& declaration) {
    return unit.globals.valueOf(
        findLayoutQualifier(unit.stream, declaration.qualifiers, LayoutId::BufferReferenceAlign));
}

void checkForwardDeclaration(RuleContext& context, const RecordLayout& block) {
    const Record& record = *block.record;
    if (!record.forwardDeclaration || record.referenceAlign.isWritten())
        return;
    const QualifierValue align = referenceAlignOf(context.unit, *record.forwardDeclaration);
    if (!align.value)
        return;
    report(context, *align.syntax,
           format("on a forward declaration: `{}` keeps the default of {}", record.name, defaultReferenceAlignment),
           [&unit = context.unit, &block, align] {
               return moveAlignment(unit, removeQualifier(unit.stream, *align.syntax), *align.value,
                                    std::array{&block});
           });
}

void checkDefaultStatement(RuleContext& context, const Declaration& statement) {
    const QualifierValue align = referenceAlignOf(context.unit, statement);
    if (!align.value)
        return;
    std::vector<const RecordLayout*> blocks = context.blocks();
    std::erase_if(blocks, [&](const RecordLayout* block) {
        const Record& record = *block->record;
        return !record.is(RecordKind::BufferReference) || record.referenceAlign.isWritten() ||
               record.token < statement.range.begin;
    });
    report(context, *align.syntax,
           format("in a default statement: reference types keep the default of {}", defaultReferenceAlignment),
           [&unit = context.unit, &statement, align, blocks] {
               const bool isAlone = statement.qualifiers.layout.size() == 1;
               const std::optional<Edit> removal = isAlone ? replaceTokens(unit.stream, statement.range, "")
                                                           : removeQualifier(unit.stream, *align.syntax);
               return blocks.empty() ? std::vector<Fix>() : moveAlignment(unit, removal, *align.value, blocks);
           });
}

std::vector<Fix> makeReferenceType(const Unit& unit, const Record& record) {
    const TokenIndex keyword = record.declaration->type.range.begin;
    const std::optional<Edit> edit = replaceTokens(unit.stream, {keyword, keyword + 1}, "buffer");
    if (!edit || !record.declaration->declarators.empty() || !usesOfStruct(unit, record).constructions.empty())
        return {};
    return {{format("Make `{}` a `buffer` block (a member of this type becomes an 8-byte address)", record.name),
             Safety::ChangesLayout,
             {*edit}}};
}

void checkStruct(RuleContext& context, const Record& record) {
    const Unit& unit = context.unit;
    if (const auto* qualifier =
            findLayoutQualifier(unit.stream, record.declaration->qualifiers, LayoutId::BufferReference)) {
        report(context, *qualifier, format("on a struct: a `{}` holds its members, not an address", record.name),
               [&unit, &record] { return makeReferenceType(unit, record); });
    }
}

void check(RuleContext& context) {
    for (const RecordLayout* block : context.blocks()) {
        checkAlign(context, *block);
        checkForwardDeclaration(context, *block);
    }
    for (const Declaration* declaration : context.unit.tree.declarations) {
        if (!declaration->type.name && !declaration->type.record && !declaration->isBroken)
            checkDefaultStatement(context, *declaration);
    }
    for (const Record* record : context.unit.globals.records) {
        if (record->is(RecordKind::Struct) && record->syntax->isClosed)
            checkStruct(context, *record);
    }
}

} // namespace

extern const Rule ignoredQualifier{
    .name = "ignored-qualifier",
    .severity = Severity::Warning,
    .summary = "glslang accepts a layout qualifier and does nothing with it.",
    .explanation =
        R"(`align` works only in a block that names its own packing; a default statement does not count. `buffer_reference_align`
works only on the definition of a reference type, not on a forward declaration or in a default statement.
`buffer_reference` on a struct leaves a plain struct. The fixes name the packing, move the qualifier, or make the struct
a block.)",
    .wrong = R"(layout(binding = 0) buffer Queue { uint head; layout(align = 64) uint tail; };)",
    .right = R"(layout(std430, binding = 0) buffer Queue { uint head; layout(align = 64) uint tail; };)",
    .check = check,
};

} // namespace glslayout
