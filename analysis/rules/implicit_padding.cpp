#include "analysis/refactor/array_fixes.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

bool checkMember(RuleContext& context, const RecordLayout& layout, const MemberLayout& placed) {
    const Member& member = *placed.member;
    const MemberLayout* next = placed.behindPadding;
    // These holes are part of a fault that another rule reports.
    if (!next || *placed.end() + *placed.paddingAfter != next->offset || memberAheadOfPushedFiller(layout, *next) ||
        memberAheadOfPushedFiller(layout, placed) || isOpenEnded(*member.type))
        return false;
    const std::string reason =
        next->member->offset.isWritten()
            ? format("is placed at offset {}", *next->offset)
            : format("aligns to {} under {}, at offset {}", *next->alignment, nameOf(layout.packing), *next->offset);
    context.report({
        .location = context.locate(member.token),
        .message = format("{} of padding after `{}`: `{}` {}", bytesText(*placed.paddingAfter), member.name,
                          next->member->name, reason),
        .fixes =
            [&unit = context.unit, &layout, &member] {
                const std::optional<Fix> fix = fillHoles(unit, layout, std::array{&member});
                return fix ? std::vector{*fix} : std::vector<Fix>();
            },
    });
    return true;
}

} // namespace

extern const Rule implicitPadding{
    .name = "implicit-padding",
    .severity = Severity::Hint,
    .summary = "There is a hole between two members.",
    .explanation =
        R"(The host's struct needs the same hole, which a C compiler does not leave ahead of a plain vector of floats. The fix
fills it with members and moves nothing, so that the declaration can be copied as it stands. Reordering the members may
remove the hole instead.)",
    .wrong = R"(layout(std140, binding = 0) uniform Sky { float haze; vec2 wind; };)",
    .right = R"(layout(std140, binding = 0) uniform Sky { float haze; float _pad0; vec2 wind; };)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
