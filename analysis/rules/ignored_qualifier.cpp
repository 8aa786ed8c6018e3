#include "analysis/refactor/block_fixes.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/qualifiers.hpp"
#include "analysis/refactor/uses.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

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
        offerPacking(unit, block, block.packing, fixes);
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
    constexpr std::size_t mostBlocks = 256;
    if (!removal || blocks.empty() || blocks.size() > mostBlocks)
        return {};
    const std::string title = blocks.size() == 1
                                  ? format("Move it to the definition of `{}`", blocks.front()->record->name)
                                  : format("Move it to the {} reference types that follow", blocks.size());
    std::vector<Fix> parts;
    for (const RecordLayout* block : blocks)
        offerReferenceAlignment(unit, *block, alignment, title, parts);
    if (parts.size() < blocks.size())
        return {};
    const Fix& leastSafe = *std::ranges::max_element(parts, {}, &Fix::safety);
    Fix all{leastSafe.title, leastSafe.safety, {*removal}};
    for (const Fix& part : parts)
        all.edits.insert(all.edits.end(), part.edits.begin(), part.edits.end());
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

bool isDefaultStatement(const Declaration& declaration) {
    return !declaration.type.name && !declaration.type.record && !declaration.isBroken;
}

/// The reference types that a default statement was meant for: up to the next statement that gives an alignment.
std::vector<const RecordLayout*> typesBelow(const Unit& unit, const Declaration& statement) {
    const auto next = std::ranges::find_if(unit.tree.declarations, [&](const Declaration* other) {
        return other->range.begin >= statement.range.end && isDefaultStatement(*other) &&
               referenceAlignOf(unit, *other).isWritten();
    });
    const TokenRange below{statement.range.end, next == unit.tree.declarations.end() ? noToken : (*next)->range.begin};
    std::vector<const RecordLayout*> types;
    for (const Record* record : unit.globals.records) {
        if (below.contains(record->token) && record->is(RecordKind::BufferReference) &&
            !record->referenceAlign.isWritten())
            types.push_back(unit.layoutOf(*record));
    }
    return types;
}

void checkDefaultStatement(RuleContext& context, const Declaration& statement) {
    const QualifierValue align = referenceAlignOf(context.unit, statement);
    if (!align.value)
        return;
    report(context, *align.syntax,
           format("in a default statement: reference types keep the default of {}", defaultReferenceAlignment),
           [&unit = context.unit, &statement, align] {
               const bool isAlone = statement.qualifiers.layout.size() == 1;
               const std::optional<Edit> removal = isAlone ? replaceTokens(unit.stream, statement.range, "")
                                                           : removeQualifier(unit.stream, *align.syntax);
               return moveAlignment(unit, removal, *align.value, typesBelow(unit, statement));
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
        if (isDefaultStatement(*declaration))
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
