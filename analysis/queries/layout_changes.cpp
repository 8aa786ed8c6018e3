#include "analysis/queries/layout_changes.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/queries/layout_pairs.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Value = ChangedFact::Value;

Value valueOf(Bytes bytes) {
    return bytes ? Value(*bytes) : Value();
}

void addFact(std::vector<ChangedFact>& facts, std::string_view what, Value before, Value after) {
    if (before != after)
        facts.push_back({what, std::move(before), std::move(after)});
}

/// What differs within a member's struct is that struct's own change.
void addFactOf(const Difference& difference, std::vector<ChangedFact>& facts) {
    const auto order = [](std::uint64_t isRowMajor) { return std::string(isRowMajor ? "row_major" : "column_major"); };
    const auto addNumbers = [&](std::string_view what) {
        addFact(facts, what, difference.inFirst, difference.inSecond);
    };
    if (difference.path.size() > 1)
        return;
    switch (difference.kind) {
    case DifferenceKind::Offset: return addNumbers("offset");
    case DifferenceKind::Size: return addNumbers("size");
    case DifferenceKind::MatrixStride: return addNumbers("matrix stride");
    case DifferenceKind::MatrixOrder:
        return addFact(facts, "matrix order", order(difference.inFirst), order(difference.inSecond));
    case DifferenceKind::ArrayStride:
        if (difference.first == difference.path.back().first)
            addNumbers("stride");
        else if (difference.first == difference.path.back().first->element.get())
            addNumbers("inner stride");
        return;
    // The others show in the name of its type.
    default: return;
    }
}

void addLoneFact(std::vector<ChangedFact>& facts, std::string_view what, Bytes bytes, bool isAdded) {
    addFact(facts, what, isAdded ? Value() : valueOf(bytes), isAdded ? valueOf(bytes) : Value());
}

MemberChange loneMember(const MemberShape& member, bool isAdded) {
    MemberChange change{isAdded ? MemberChange::Kind::Added : MemberChange::Kind::Removed, member.name,
                        member.typeName};
    addLoneFact(change.facts, "offset", member.offset, isAdded);
    addLoneFact(change.facts, "size", member.size, isAdded);
    if (member.element)
        addLoneFact(change.facts, "stride", member.stride, isAdded);
    return change;
}

/// It has no facts if the member is as it was.
MemberChange changeOf(const MemberShape& before, const MemberShape& after) {
    using Kind = MemberChange::Kind;
    MemberChange change{Kind::Resized, after.name, after.typeName};
    addFact(change.facts, "name", before.name, after.name);
    addFact(change.facts, "type", before.typeName, after.typeName);
    for (const Difference& difference : compareMembers(before, after).differences)
        addFactOf(difference, change.facts);
    const auto has = [&](std::string_view what) {
        return std::ranges::count(change.facts, what, &ChangedFact::what) > 0;
    };
    if (has("name"))
        change.kind = Kind::Renamed;
    else if (has("type") || has("matrix order"))
        change.kind = Kind::Retyped;
    else if (has("offset"))
        change.kind = Kind::Moved;
    return change;
}

/// In the order of the declaration as it is now, with each removed member behind the one that it followed.
std::vector<MemberChange> memberChanges(const Shape& before, const Shape& after) {
    if (!before.is(ShapeKind::Struct) || !after.is(ShapeKind::Struct))
        return {};
    std::multimap<std::ptrdiff_t, MemberChange> ordered;
    std::ptrdiff_t position = -1;
    for (const auto [was, is] : pairThroughRenames(before, after)) {
        position = is ? is - after.members().data() : position;
        MemberChange change = was && is ? changeOf(*was, *is) : loneMember(is ? *is : *was, is != nullptr);
        if (!was || !is || !change.facts.empty())
            ordered.emplace(position, std::move(change));
    }
    std::vector<MemberChange> changes;
    for (auto& [at, change] : ordered)
        changes.push_back(std::move(change));
    return changes;
}

LayoutChange changeOf(const ListedLayout& before, const ListedLayout& after) {
    LayoutChange change{.layouts = {&after}, .members = memberChanges(before.shape, after.shape)};
    addFact(change.facts, "name", before.name(), after.name());
    addFact(change.facts, "kind", std::string(nameOf(before.kind)), std::string(nameOf(after.kind)));
    addFact(change.facts, "size", valueOf(before.shape.size), valueOf(after.shape.size));
    addFact(change.facts, "pointer stride", valueOf(before.pointerStride), valueOf(after.pointerStride));
    addFact(change.facts, "reference alignment", valueOf(before.referenceAlignment), valueOf(after.referenceAlignment));
    if (before.textHash != after.textHash) {
        change.kind = LayoutChange::Kind::Unknown;
        change.causeBefore = before.cause;
        change.causeAfter = after.cause;
    }
    // A packing that moves no byte is no change.
    if (!change.facts.empty() || !change.members.empty() || change.kind == LayoutChange::Kind::Unknown)
        addFact(change.facts, "packing", before.packing, after.packing);
    return change;
}

/// Why a layout that only one side has may be on the `other` too, unseen. Empty if it cannot be.
std::string doubtAbout(const ListedLayout& layout, const LayoutCatalog& other) {
    for (const LayoutReader& reader : layout.readers) {
        if (const auto incomplete = other.incompleteShaders.find(reader.path);
            incomplete != other.incompleteShaders.end())
            return incomplete->second;
    }
    return {};
}

LayoutChange loneLayout(const ListedLayout& layout, bool isAdded, const LayoutCatalog& other) {
    using Kind = LayoutChange::Kind;
    LayoutChange change{isAdded ? Kind::Added : Kind::Removed, {&layout}};
    (isAdded ? change.causeAfter : change.causeBefore) = layout.cause;
    if (std::string doubt = doubtAbout(layout, other); !doubt.empty()) {
        change.kind = Kind::Unknown;
        (isAdded ? change.causeBefore : change.causeAfter) = std::move(doubt);
        return change;
    }
    if (layout.shape.size > 0U)
        addLoneFact(change.facts, "size", layout.shape.size, isAdded);
    if (const std::span members = layout.shape.members(); !members.empty() && members.back().isRuntimeSized)
        addLoneFact(change.facts, "stride", members.back().stride, isAdded);
    return change;
}

/// The shader itself is then reported, rather than each of its layouts.
bool isOnlyInUnreadShaders(const LayoutPair& pair, const LayoutCatalog& other) {
    return std::ranges::all_of(pair.readers,
                               [&](const LayoutReader& reader) { return other.unreadShaders.contains(reader.path); });
}

using DeclarationKey = std::tuple<std::string_view, std::uint32_t, std::string_view>;

DeclarationKey declarationOf(const ListedLayout& layout) {
    return {layout.path, layout.line, layout.name()};
}

auto contentOf(const LayoutChange& change) {
    return std::tie(change.kind, change.layout().name(), change.layout().kind, change.facts, change.members,
                    change.causeBefore, change.causeAfter);
}

/// Copies of a declaration, and a struct's packings, often change in the same way.
std::vector<LayoutChange> merged(std::vector<LayoutChange> changes) {
    std::ranges::stable_sort(changes, {}, contentOf);
    std::vector<LayoutChange> distinct;
    for (LayoutChange& change : changes) {
        if (distinct.empty() || contentOf(distinct.back()) != contentOf(change)) {
            distinct.push_back(std::move(change));
            continue;
        }
        distinct.back().layouts.push_back(&change.layout());
        distinct.back().readers.merge(change.readers);
    }
    const auto placeOf = [](const ListedLayout* layout) {
        return std::tie(layout->path, layout->line, layout->packing);
    };
    for (LayoutChange& change : distinct)
        std::ranges::stable_sort(change.layouts, {}, placeOf);
    std::ranges::stable_sort(
        distinct, {}, [&](const LayoutChange& change) { return std::pair(change.kind, placeOf(&change.layout())); });
    return distinct;
}

} // namespace

LayoutChanges findChanges(const LayoutCatalog& before, const LayoutCatalog& after) {
    std::vector<LayoutChange> changes;
    std::map<DeclarationKey, bool> isKnownOfUnchanged;
    // By declaration and packing, the shaders that have it on both sides.
    std::map<std::pair<DeclarationKey, std::string_view>, std::set<LayoutReader>> readers;
    for (const LayoutPair& pair : pairLayouts(before, after)) {
        const bool isLone = !pair.before || !pair.after;
        const LayoutCatalog& other = pair.after ? before : after;
        if (isLone && isOnlyInUnreadShaders(pair, other))
            continue;
        LayoutChange change = isLone ? loneLayout(pair.after ? *pair.after : *pair.before, pair.after != nullptr, other)
                                     : changeOf(*pair.before, *pair.after);
        change.readers = pair.readers;
        if (pair.after)
            readers[{declarationOf(*pair.after), pair.after->packing}].insert(pair.readers.begin(), pair.readers.end());
        if (change.kind != LayoutChange::Kind::Changed || !change.facts.empty() || !change.members.empty())
            changes.push_back(std::move(change));
        else
            isKnownOfUnchanged.try_emplace(declarationOf(*pair.after), true).first->second &= pair.after->cause.empty();
    }

    LayoutChanges result{merged(std::move(changes))};
    for (LayoutChange& change : result.changes) {
        for (const ListedLayout* layout :
             change.kind == LayoutChange::Kind::Removed ? decltype(change.layouts)() : change.layouts) {
            isKnownOfUnchanged.erase(declarationOf(*layout));
            change.dependsOnReader |=
                !std::ranges::includes(change.readers, readers[{declarationOf(*layout), layout->packing}]);
        }
    }
    for (const auto& [declaration, isKnown] : isKnownOfUnchanged)
        ++(isKnown ? result.unchanged : result.unknownButUnedited);
    return result;
}

} // namespace glslayout
