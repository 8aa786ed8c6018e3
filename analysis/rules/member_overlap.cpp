#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

std::uint64_t reachOf(const MemberLayout& member) {
    return member.isRuntimeSized ? UINT64_MAX : *member.end();
}

/// An overlap that comes of a misplaced `[]` or a misaligned `offset` is those rules' to report.
bool isPlacedSoundly(const MemberLayout& placed) {
    const Member& member = *placed.member;
    const bool isRounded = member.offset.value && member.offset.value != placed.offset && !member.align.isWritten() &&
                           !member.owner->align.isWritten();
    return placed.offset && (placed.size || placed.isRuntimeSized) && !isRounded &&
           (member.isLast() || !placed.type->isUnsizedArray());
}

std::string describeBytes(const MemberLayout& member) {
    if (member.isRuntimeSized)
        return format("`{}` (from byte {} on)", member.member->name, *member.offset);
    return format("`{}` (bytes {} to {})", member.member->name, *member.offset, *member.end() - 1);
}

void checkBlock(RuleContext& context, const RecordLayout& block) {
    std::vector<const MemberLayout*> members;
    for (const MemberLayout& member : block.members) {
        if (isPlacedSoundly(member))
            members.push_back(&member);
    }
    std::ranges::stable_sort(members, {}, &MemberLayout::offset);
    std::set<const MemberLayout*> reported;
    const MemberLayout* furthest = nullptr;
    for (const MemberLayout* member : members) {
        if (furthest && *member->offset < reachOf(*furthest) && reported.insert(std::max(member, furthest)).second) {
            const auto [earlier, later] = std::minmax(member, furthest);
            context.report({
                .location = context.locate(later->member->token),
                .message = format("{} overlaps {}: a write to one changes the other", describeBytes(*later),
                                  describeBytes(*earlier)),
                .related = {{context.locate(earlier->member->token),
                             format("it overlaps `{}`", earlier->member->name)}},
            });
        }
        if (!furthest || reachOf(*member) > reachOf(*furthest))
            furthest = member;
    }
}

void check(RuleContext& context) {
    for (const RecordLayout* block : context.blocks()) {
        if (std::ranges::any_of(block->record->members, &QualifierValue::isWritten, &Member::offset))
            checkBlock(context, *block);
    }
}

} // namespace

extern const Rule memberOverlap{
    .name = "member-overlap",
    .severity = Severity::Error,
    .summary = "An explicit `offset` makes two members share bytes.",
    .explanation =
        R"(The specification forbids this, but glslang compiles it for Vulkan, and only SPIR-V validation objects. An array or a
struct owns its padding too, and an unsized array owns all bytes from its offset on. Offsets that are merely out of
order are fine.)",
    .wrong = R"(layout(push_constant) uniform Brush {
    vec4 color;
    layout(offset = 8) float width;
};)",
    .right = R"(layout(push_constant) uniform Brush {
    vec4 color;
    layout(offset = 16) float width;
};)",
    .check = check,
};

} // namespace glslayout
