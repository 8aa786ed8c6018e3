#include "analysis/addresses/addresses.hpp"
#include "analysis/addresses/comparison.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/refactor/uses.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <map>

namespace glslayout {
namespace {

/// Where a field of the target lies after the edits so far to the struct or block that it is in.
Field edited(const Field& field, RecordEditor& editor) {
    const RecordLayout& owner = editor.preview();
    const MemberLayout& member = owner[*owner.record->findMember(field.name())];
    const bool isPlaced = field.offset && member.offset;
    return {&member, &owner, isPlaced ? Bytes(*field.offset - *field.layout->offset + *member.offset) : std::nullopt};
}

/// Edits the record that holds the first mismatch, field by field. It is offered if the head then agrees there.
void offerRepair(const Unit& unit, const CastComparison& comparison, std::vector<Fix>& fixes) {
    const RecordLayout& owner = *comparison.mismatch()->target.owner;
    if (!isEditable(*owner.record))
        return;
    RecordEditor editor(unit, owner);
    // Each step lays the record out anew, and is named in the title.
    constexpr std::size_t mostSteps = 64;
    std::size_t stepCount = 0;
    std::string steps;
    for (const FieldPair& pair : comparison.head) {
        if (pair.target.owner != &owner)
            continue;
        const Member& member = *pair.target.layout->member;
        const Type& type = *pair.source.layout->type;
        const auto difference = [&] { return differenceOf(pair.source, edited(pair.target, editor)); };
        if (!difference())
            continue;
        if (++stepCount > mostSteps)
            return;
        const bool isSpellable = type.innermost().scalar && (!type.is(TypeKind::Array) || type.extent == Extent::Fixed);
        if (isSpellable && !isSameType(type, *member.type)) {
            editor.setType(member, type);
            append(steps, "{} `{}` to `{}`{}", steps.empty() ? "Change" : ", change", member.name, spell(type),
                   isAccessed(unit, member) ? " but not the code that uses it" : "");
        }
        if (edited(pair.target, editor).offset < pair.source.offset) {
            editor.padTo(member, *pair.source.offset - (*pair.target.offset - *pair.target.layout->offset));
            append(steps, "{} padding before `{}`", steps.empty() ? "Insert" : ", insert", member.name);
        }
        if (difference())
            return;
    }
    editor.offer(format("{}, so that `{}` matches `{}`", steps, owner.record->name, comparison.source->record->name),
                 fixes);
}

void offerSourcesPacking(const Unit& unit, const CastComparison& comparison, std::vector<Fix>& fixes) {
    const RecordLayout& target = *comparison.target;
    const Packing packing = comparison.source->packing;
    if (packing == target.packing || !isEditable(*target.record) || !allowsPacking(unit, *target.record, packing))
        return;
    RecordEditor editor(unit, target);
    editor.setPacking(packing);
    if (!compareReferences(*comparison.source, editor.preview()).mismatch())
        editor.offer(
            format("Make `{}` {}, like `{}`", target.record->name, nameOf(packing), comparison.source->record->name),
            fixes);
}

Note noteOn(const RuleContext& context, const Field& field) {
    return {context.locate(field.layout->member->token),
            format("`{}` in `{}`", spell(*field.layout->type, field.name()), field.owner->record->name)};
}

std::optional<Finding> judge(const RuleContext& context, const CastComparison& comparison, bool isConversion) {
    if (const FieldPair* pair = comparison.mismatch()) {
        return Finding{
            .message = format("{}, so the two read the same address differently", describe(comparison, *pair)),
            .related = {noteOn(context, pair->source), noteOn(context, pair->target)},
            .fixes =
                [&unit = context.unit, source = comparison.source, target = comparison.target] {
                    const CastComparison compared = compareReferences(*source, *target);
                    std::vector<Fix> fixes;
                    offerRepair(unit, compared, fixes);
                    offerSourcesPacking(unit, compared, fixes);
                    return fixes;
                },
        };
    }
    if (!isConversion || !comparison.startsDifferently)
        return std::nullopt;
    const Field& source = comparison.sourceFields.front();
    const Field& target = comparison.targetFields.front();
    return Finding{
        .message = format("`{}` starts with `{}` but `{}` with `{}`, so the bits of one type are read as another",
                          comparison.source->record->name, spell(*source.layout->type, source.name()),
                          comparison.target->record->name, spell(*target.layout->type, target.name())),
        .related = {noteOn(context, source), noteOn(context, target)},
    };
}

void check(RuleContext& context) {
    std::map<std::pair<const Record*, const Record*>, CastComparison> comparisons;
    std::set<TokenIndex> reportedCasts;
    for (const Reinterpretation& pair : context.addresses().reinterpretations) {
        const RecordLayout* source = context.unit.layoutOf(*pair.source);
        const RecordLayout* target = context.unit.layoutOf(*pair.target);
        if (!source || !target || !pair.source->isFinished() || !pair.target->isFinished())
            continue;
        const auto [known, isNew] = comparisons.try_emplace({pair.source, pair.target});
        if (isNew)
            known->second = compareReferences(*source, *target);
        std::optional<Finding> finding = judge(context, known->second, pair.earlierCast.empty());
        if (!finding || !reportedCasts.insert(pair.cast.begin).second)
            continue;
        finding->location = context.locate(pair.cast);
        if (!pair.earlierCast.empty())
            finding->related.push_back(
                {context.locate(pair.earlierCast), format("the same address is cast to `{}` here", pair.source->name)});
        context.report(std::move(*finding));
    }
}

} // namespace

extern const Rule castHeadMismatch{
    .name = "cast-head-mismatch",
    .severity = Severity::Warning,
    .summary = "One address is read as two reference types that disagree about the members they share.",
    .explanation =
        R"(glslang never compares the two sides of a cast. If a member that both types declare differs in offset, type, length
or matrix layout, one of them reads the wrong bytes.

Two types are compared when one is cast to the other, directly or through an integer with no offset added, and when one
unchanged address is cast to both on one path. A leading struct counts as its members, and fillers such as `pad` do not
count. The head is the leading members that have the same names, or all members of a type whose names all appear in the
other. With no name in common, a cast between two types of several members is reported if their first scalars differ.

It stays silent between two types of one member each, for integers that are regrouped over the same bytes, and for
casts in separate arms of an `if` or a `switch`.

The fixes insert padding in the target, change the type of its member, or give it the source's packing.)",
    .wrong = R"(layout(buffer_reference, std430) buffer Basic { uint kind; vec3 place; };
layout(buffer_reference, scalar) buffer Full { uint kind; vec3 place; float mass; };
float massOf(Basic basic) { return Full(basic).mass; })",
    .right = R"(layout(buffer_reference, std430) buffer Basic { uint kind; vec3 place; };
layout(buffer_reference, std430) buffer Full { uint kind; vec3 place; float mass; };
float massOf(Basic basic) { return Full(basic).mass; })",
    .check = check,
};

} // namespace glslayout
