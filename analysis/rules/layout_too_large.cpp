#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

bool checkMember(RuleContext& context, const RecordLayout& layout, const MemberLayout& member) {
    if (!member.overflows)
        return false;
    const std::string extent = member.end() ? format("ends at byte {}", *member.end()) : "is too large";
    context.report({context.locate(member.member->token),
                    format("`{}` {} under {}: glslang's offsets and sizes wrap at {} (2 GiB)", member.member->name,
                           extent, nameOf(layout.packing), layoutSizeLimit)});
    return true;
}

} // namespace

extern const Rule layoutTooLarge{
    .name = "layout-too-large",
    .severity = Severity::Error,
    .summary = "A size or an offset reaches 2 GiB.",
    .explanation =
        R"(glslang keeps these in 32-bit signed integers and lets them wrap, so a later member can land on the first bytes of the
block, in SPIR-V that still validates. Make the array the block's last member, and leave it unsized.)",
    .wrong = R"(layout(std430, binding = 0) buffer Grid { vec4 cells[268435457]; float scale; };)",
    .right = R"(layout(std430, binding = 0) buffer Grid { float scale; vec4 cells[]; };)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
