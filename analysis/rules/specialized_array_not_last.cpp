#include "analysis/refactor/array_fixes.hpp"
#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

bool checkMember(RuleContext& context, const RecordLayout& layout, const MemberLayout& placed) {
    const Member& member = *placed.member;
    if (member.isLast() || member.type->isUnsizedArray() || !endsInSpecializedArray(*member.type))
        return false;
    const MemberLayout& next = layout.members[member.index + 1];
    // An offset that is written says how much room the array is meant to have.
    if (!next.offset || !placed.size || next.member->offset.isWritten())
        return false;
    context.report({
        .location = context.locate(member.token),
        .message = format("a specialization constant sizes `{}`, but `{}` stays at offset {}: an array of more than {} "
                          "bytes overlaps it",
                          member.name, next.member->name, *next.offset, *next.offset - placed.offset.value_or(0)),
        .related = {{context.locate(next.member->token), format("`{}` follows it", next.member->name)}},
        .fixes =
            [&unit = context.unit, &layout, &member] {
                std::vector<Fix> fixes;
                offerMoveLast(unit, layout, member, fixes);
                return fixes;
            },
    });
    return true;
}

} // namespace

extern const Rule specializedArrayNotLast{
    .name = "specialized-array-not-last",
    .severity = Severity::Warning,
    .summary = "A member follows an array whose length is a specialization constant.",
    .explanation =
        R"(Offsets are fixed when the shader is compiled, from the constant's default value; for an expression such as `N * 2`,
glslang counts one element. A larger value makes the array run into the next member. The fix moves the array last. The
rule is silent if the next member has an explicit `offset`.)",
    .wrong = R"(layout(constant_id = 0) const uint BUCKETS = 4;
layout(std430, binding = 0) buffer Histogram { uint hits[BUCKETS]; uint missed; };)",
    .right = R"(layout(constant_id = 0) const uint BUCKETS = 4;
layout(std430, binding = 0) buffer Histogram { uint missed; uint hits[BUCKETS]; };)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
