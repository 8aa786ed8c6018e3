#include "analysis/refactor/padding.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

/// The padding member was meant to start at `begin` and take its bytes of data, as it does in a C struct.
std::vector<Fix> replaceWithScalars(const Unit& unit, const RecordLayout& layout, const Member& filler,
                                    std::uint64_t begin) {
    const Bytes size = Layouts(unit.layouts.context()).layOutType(*filler.type, Packing::Scalar).size;
    const Bytes nextAlignment = filler.isLast() ? 1 : layout.members[filler.index + 1].alignment;
    std::vector<Fix> fixes;
    if (size && nextAlignment) {
        RecordEditor editor(unit, layout);
        editor.replaceWithPadding(filler, begin, roundUp(begin + *size, *nextAlignment));
        editor.offer(format("Replace `{}` with scalars from offset {} on", filler.name, begin), fixes);
    }
    return fixes;
}

bool checkMember(RuleContext& context, const RecordLayout& layout, const MemberLayout& filler) {
    const MemberLayout* previous = memberAheadOfPushedFiller(layout, filler);
    if (!previous)
        return false;
    const Member& member = *filler.member;
    const std::uint64_t begin = *previous->end();
    context.report({
        .location = context.locate(member.token),
        .message = format("`{}` aligns to {} under {}, so it does not fill the hole at offset {} after `{}`: it takes "
                          "bytes {} to {}",
                          spell(*member.type, member.name), *filler.alignment, nameOf(layout.packing), begin,
                          previous->member->name, *filler.offset, *filler.end() - 1),
        .fixes = [&unit = context.unit, &layout, &member,
                  begin] { return replaceWithScalars(unit, layout, member, begin); },
    });
    return true;
}

} // namespace

extern const Rule misalignedPadding{
    .name = "misaligned-padding",
    .severity = Severity::Warning,
    .summary = "A padding member is itself pushed along by alignment.",
    .explanation =
        R"(A `vec3` that is meant to fill the 12 bytes after a `float` starts at the next multiple of 16, as does any array under
std140. The members after it then lie further on than in the host's struct. A padding member is one named `pad`, `padding`,
`reserved` or `unused`, with any underscores and a number. The fix replaces it with scalars, unless code uses it.)",
    .wrong = R"(layout(std140, binding = 0) uniform Haze { float onset; vec3 pad0; vec4 shade; };)",
    .right = R"(layout(std140, binding = 0) uniform Haze { float onset; float pad0, pad1, pad2; vec4 shade; };)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
