#include "analysis/refactor/qualifiers.hpp"
#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::vector<Fix> roundOffsetUp(const Unit& unit, const Member& member, std::uint64_t offset) {
    const std::optional<Edit> edit =
        writeQualifier(unit.stream, *member.declaration, member.offset.syntax, format("offset = {}", offset));
    if (!edit)
        return {};
    // Whatever glslang makes of it, the host is likely to use the offset that is written.
    return {{format("Round the offset up (moves `{}` from {} to {})", member.name, *member.offset.value, offset),
             Safety::ChangesLayout,
             {*edit}}};
}

bool checkMember(RuleContext& context, const RecordLayout& block, const MemberLayout& placed) {
    const Member& member = *placed.member;
    const std::optional<std::uint32_t> written = member.offset.value;
    if (!written || !placed.alignment || *written % *placed.alignment == 0)
        return false;
    // An `align` rounds the offset up by design, so only the type's own alignment counts.
    const std::uint64_t alignment =
        *Layouts({.hasBindlessTextures = context.unit.layouts.context().hasBindlessTextures})
             .layOutType(*member.type, block.packing, member.isRowMajor.value_or(block.isRowMajor))
             .alignment;
    if (*written % alignment == 0)
        return false;
    const std::uint64_t rounded = roundUp(*written, alignment);
    std::string message = format("offset {} does not suit `{}`, which aligns to {} under {}", *written,
                                 spell(*member.type, member.name), alignment, nameOf(block.packing));
    if (!block.record->fixesOffsetsEarly())
        append(message, ": glslang silently places it at {}", rounded);
    context.report({
        .location = context.locate(member.offset.syntax->range),
        .message = std::move(message),
        .related = {{context.locate(member.token), format("`{}` aligns to {}", member.name, alignment)}},
        .fixes = [&unit = context.unit, &member, rounded] { return roundOffsetUp(unit, member, rounded); },
    });
    return true;
}

} // namespace

extern const Rule misalignedOffset{
    .name = "misaligned-offset",
    .severity = Severity::Error,
    .summary = "An `offset` is not a multiple of its member's alignment.",
    .explanation =
        R"(glslang refuses this in a block that names its packing. In any other it rounds the offset up without a word, and the GPU
reads other bytes than the host wrote. The fix writes the rounded offset, which the host must then use. To keep the
host's offset instead, pack the block as `scalar`.)",
    .wrong = R"(layout(push_constant) uniform Beam {
    vec3 aim;
    layout(offset = 12) vec4 hue;
};)",
    .right = R"(layout(push_constant) uniform Beam {
    vec3 aim;
    layout(offset = 16) vec4 hue;
};)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
