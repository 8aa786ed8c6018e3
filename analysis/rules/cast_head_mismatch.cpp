#include "analysis/addresses/addresses.hpp"
#include "analysis/addresses/comparison_text.hpp"
#include "analysis/refactor/record_editor.hpp"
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

/// Pads the end of the target's element, so that both arrays have one stride. Whether they then have.
bool padElement(const FieldPair& arrays, const RecordLayout& element, RecordEditor& editor, std::string& steps) {
    const std::uint64_t wanted = *arrays.source.layout->stride;
    const auto stride = [&] {
        const RecordLayout& edited = editor.preview();
        return edited.size ? roundUp(*edited.size, *edited.alignment) : 0;
    };
    if (const Bytes end = editor.preview().members.back().end(); end && stride() < wanted) {
        editor.padAfter(*element.members.back().member, wanted - *end);
        append(steps, "{} padding after `{}`", steps.empty() ? "Insert" : ", insert",
               element.members.back().member->name);
    }
    return stride() == wanted;
}

/// Edits the target's record that holds the first mismatch, field by field. It is offered if the head then agrees
/// there.
void offerRepair(const Unit& unit, const CastComparison& comparison, std::vector<Fix>& fixes) {
    const FieldPair& first = *comparison.mismatch();
    const RecordLayout& owner =
        comparison.isOfArrays(first) ? *first.target.layout->element->record : *first.target.owner;
    // An edit to a struct that both types hold would move the source's members too.
    const auto isInOwner = [&](const Field& field) { return field.owner->record == owner.record; };
    if (!isEditable(*owner.record) || std::ranges::any_of(comparison.source.fields, isInOwner))
        return;
    RecordEditor editor(unit, owner);
    // Each step lays the record out anew, and is named in the title.
    constexpr std::size_t mostSteps = 64;
    std::size_t stepCount = 0;
    std::string steps;
    for (const FieldPair& pair : comparison.head) {
        if (comparison.isOfArrays(pair) &&
            (pair.target.layout->element->record != &owner || !padElement(pair, owner, editor, steps)))
            return;
        if (pair.target.owner != &owner)
            continue;
        const Member& member = *pair.target.layout->member;
        const Type& type = *pair.source.layout->type;
        const auto differs = [&] {
            const Field now = edited(pair.target, editor);
            return pair.difference ? differenceOf(pair.source, now).has_value() : now.offset != pair.target.offset;
        };
        if (!differs())
            continue;
        if (++stepCount > mostSteps)
            return;
        const bool isSpellable = type.innermost().scalar && (!type.is(TypeKind::Array) || type.extent == Extent::Fixed);
        if (isSpellable && !isSameType(type, *member.type)) {
            editor.setType(member, type);
            append(steps, "{} `{}` to `{}`", steps.empty() ? "Change" : ", change", member.name, spell(type));
        }
        if (const Bytes offset = edited(pair.target, editor).offset; offset && offset < pair.source.offset) {
            editor.padTo(member, *pair.source.offset - (*pair.target.offset - *pair.target.layout->offset));
            append(steps, "{} padding before `{}`", steps.empty() ? "Insert" : ", insert", member.name);
        }
        if (differs())
            return;
    }
    editor.offer(format("{}, so that `{}` matches `{}`", steps, owner.record->name, comparison.source.name()), fixes);
}

void offerSourcesPacking(const Unit& unit, const CastComparison& comparison, std::vector<Fix>& fixes) {
    const RecordLayout& target = *comparison.target.layout;
    const Packing packing = comparison.source.layout->packing;
    if (packing == target.packing || !isEditable(*target.record) || !allowsPacking(unit, *target.record, packing))
        return;
    RecordEditor editor(unit, target);
    editor.setPacking(packing);
    if (!compareReferences(*comparison.source.layout, editor.preview()).mismatch())
        editor.offer(format("Make `{}` {}, like `{}`", target.record->name, nameOf(packing), comparison.source.name()),
                     fixes);
}

/// They edit the target, or the source where the target's members lie too far in for padding to help.
std::vector<Fix> fixesFor(const Unit& unit, const RecordLayout& source, const RecordLayout& target) {
    std::vector<Fix> fixes;
    for (const auto& [model, changed] : {std::pair(&source, &target), std::pair(&target, &source)}) {
        const CastComparison comparison = compareReferences(*model, *changed);
        if (fixes.empty() && comparison.mismatch()) {
            offerRepair(unit, comparison, fixes);
            offerSourcesPacking(unit, comparison, fixes);
        }
    }
    return fixes;
}

Note noteOn(const RuleContext& context, const Field& field) {
    return {context.locate(field.layout->member->token),
            format("`{}` in `{}`", spell(*field.layout->type, field.name()), field.owner->record->name)};
}

Finding describe(const RuleContext& context, const HeadMismatch& mismatch, const CastComparison& comparison) {
    constexpr std::string_view ofReuse = "what is written here must not be read as the first type again";
    const Severity severity = mismatch.isReuse ? Severity::Hint : Severity::Warning;
    if (mismatch.pair) {
        const FieldPair& pair = comparison.head[*mismatch.pair];
        return {
            .message = format("{}, so {}", describeMismatch(comparison, pair),
                              mismatch.isReuse ? ofReuse : "the two read the same address differently"),
            .related = {noteOn(context, pair.source), noteOn(context, pair.target)},
            .fixes = [&unit = context.unit, source = comparison.source.layout,
                      target = comparison.target.layout] { return fixesFor(unit, *source, *target); },
            .severity = severity,
        };
    }
    return {
        .message = format("{}, so {}", describeStarts(comparison),
                          mismatch.isReuse ? ofReuse : "the bits of one type are read as another"),
        .related = {noteOn(context, comparison.source.fields.front()),
                    noteOn(context, comparison.target.fields.front())},
        .severity = severity,
    };
}

void check(RuleContext& context) {
    std::map<std::pair<const Record*, const Record*>, CastComparison> comparisons;
    for (const HeadMismatch& mismatch : context.addresses().headMismatches) {
        const auto& [cast, source, target, earlierCast] = mismatch.cast;
        const auto [known, isNew] = comparisons.try_emplace({source, target});
        if (isNew)
            known->second = compareReferences(*context.unit.layoutOf(*source), *context.unit.layoutOf(*target));
        Finding finding = describe(context, mismatch, known->second);
        finding.location = context.locate(cast);
        if (!earlierCast.empty())
            finding.related.push_back(
                {context.locate(earlierCast), format("the same address is cast to `{}` here", source->name)});
        context.report(std::move(finding));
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
unchanged address is cast to both on one path. A leading struct counts as its members, and padding members such as `pad`
do not count. These members are taken to be the same:

- Those with the same name and type, wherever they are. This catches a member that was added to a base type and not to
  its copy.
- Those with the same name and another type, if they are at one offset, if either comes first, if both follow
  another such pair, or if all names of one type appear in the other.
- Those where one name holds the other, such as `pos` and `position`, if they have one type or only namesakes precede
  them.
- Leading members of the same types, whatever their names, if the two packings differ.
- The elements of two arrays such as `Vertex items[]`, if they have one type or are structs with names in common. Their
  strides must be equal too.

With no such member, a cast between two types of several members is reported if their first scalars differ. That is a
hint if the target is only written, as when a dead particle becomes a link of a free list, unless the source type is
never accessed and the target starts with a float. A mismatch is a hint too if a record is rewritten in place: the two
types start differently, the source is read first, and then each member that differs is written through the target.

It stays silent for other views of one member, such as `uint words[]`, for integers that are regrouped over the same
bytes, for `vec4 pos` over `vec3 pos` at one offset, and for bits of equal size that one type reaches only through
atomics. It is also silent for the variants of a tagged union, where the members that differ are accessed through both
types, on paths that exclude each other.

The fixes insert padding in the target, change the type of its member, or give it the source's packing. Where none of
that helps, they do the same to the source.)",
    .wrong = R"(layout(buffer_reference, std430) buffer Basic { uint kind; vec3 place; };
layout(buffer_reference, scalar) buffer Full { uint kind; vec3 place; float mass; };
float massOf(Basic basic) { return Full(basic).mass; })",
    .right = R"(layout(buffer_reference, std430) buffer Basic { uint kind; vec3 place; };
layout(buffer_reference, std430) buffer Full { uint kind; vec3 place; float mass; };
float massOf(Basic basic) { return Full(basic).mass; })",
    .check = check,
};

} // namespace glslayout
