#include "analysis/refactor/layout_change.hpp"

#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

struct Pair {
    const MemberLayout* before;
    const MemberLayout* after;
};

/// Fillers come last, since nobody minds where they are.
std::vector<Pair> pairMembers(const RecordLayout& before, const RecordLayout& after) {
    std::unordered_map<std::string_view, const MemberLayout*> byName;
    for (const MemberLayout& member : after.members)
        byName.emplace(member.member->name, &member);
    std::vector<Pair> pairs;
    for (const MemberLayout& member : before.members) {
        if (const auto found = byName.find(member.member->name); found != byName.end())
            pairs.push_back({&member, found->second});
    }
    std::ranges::stable_partition(pairs, [](const Pair& pair) { return !isFillerName(pair.before->member->name); });
    return pairs;
}

std::string describeNumber(std::string_view what, std::string_view name, Bytes before, Bytes after) {
    if (before == after)
        return {};
    if (before && after)
        return format("changes the {} of `{}` from {} to {}", what, name, *before, *after);
    return format("changes the {} of `{}`", what, name);
}

std::string describeMoves(std::vector<Pair> pairs) {
    std::erase_if(pairs, [](const Pair& pair) { return pair.before->offset == pair.after->offset; });
    if (pairs.empty())
        return {};
    const auto [before, after] = pairs.front();
    std::string text = format("moves `{}` from {} to {}", before->member->name, *before->offset, *after->offset);
    if (pairs.size() > 1)
        append(text, ", and {} more", pairs.size() - 1);
    return text;
}

std::string describeMember(const MemberLayout& before, const MemberLayout& after) {
    const std::string_view name = before.member->name;
    if (before.isRuntimeSized != after.isRuntimeSized)
        return format("`{}` then {} with the buffer", name, after.isRuntimeSized ? "grows" : "no longer grows");
    const TypeLayout* a = &before;
    const TypeLayout* b = &after;
    for (; a->element && b->element && a->stride == b->stride; a = a->element)
        b = b->element;
    if (a->stride != b->stride)
        return describeNumber(a->element ? "stride" : "matrix stride", name, a->stride, b->stride);
    // Only a new packing reaches into a struct.
    if (a->record && b->record && a->record->packing != b->record->packing) {
        if (std::string inner = describeChange(*a->record, *b->record); !inner.empty())
            return inner;
    }
    if (before.size == after.size && !isSameType(*before.type, *after.type))
        return format("changes the type of `{}`", name);
    return describeNumber("size", name, before.size, after.size);
}

} // namespace

std::string describeChange(const RecordLayout& before, const RecordLayout& after) {
    if (!before.size || !after.size || before.openedMembers > limits::openedMembers)
        return "may move members";
    const std::vector<Pair> pairs = pairMembers(before, after);
    std::string text = describeMoves(pairs);
    for (auto pair = pairs.begin(); text.empty() && pair != pairs.end(); ++pair)
        text = describeMember(*pair->before, *pair->after);

    const Record& record = *before.record;
    if (text.empty())
        text = describeNumber("size", record.name, before.size, after.size);
    if (text.empty() && record.is(RecordKind::Struct) && before.packing == after.packing)
        text = describeNumber("alignment", record.name, before.alignment, after.alignment);
    if (text.empty())
        text = describeNumber("pointer stride", record.name, before.pointerStride, after.pointerStride);
    return text;
}

} // namespace glslayout
