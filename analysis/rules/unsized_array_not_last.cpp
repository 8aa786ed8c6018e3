#include "analysis/refactor/array_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::string describe(const MemberLayout& array, const MemberLayout& next) {
    std::string message =
        format("`{}` is unsized, but is not the last member of `{}`", array.member->name, array.member->owner->name);
    if (array.offset && next.offset >= array.offset) {
        append(message, ": it does not grow with the buffer, and has {} bytes before `{}` at offset {}",
               *next.offset - *array.offset, next.member->name, *next.offset);
    }
    return message;
}

std::vector<Fix> fixesFor(const Unit& unit, const RecordLayout& block, const Member& member) {
    std::vector<Fix> fixes;
    const Record& record = *block.record;
    if (record.is(RecordKind::Buffer) || record.is(RecordKind::BufferReference) || record.is(RecordKind::ShaderRecord))
        offerMoveLast(unit, block, member, fixes);
    offerLength(unit, member, fixes);
    return fixes;
}

void check(RuleContext& context) {
    for (const RecordLayout* block : context.blocks()) {
        for (const Member& member : block->record->members) {
            if (!member.type->isUnsizedArray() || member.isLast())
                continue;
            const MemberLayout& next = block->members[member.index + 1];
            context.report({
                .location = context.locate(member.token),
                .message = describe((*block)[member], next),
                .related = {{context.locate(next.member->token), format("`{}` follows it", next.member->name)}},
                .fixes = [&unit = context.unit, block, &member] { return fixesFor(unit, *block, member); },
            });
        }
    }
}

} // namespace

extern const Rule unsizedArrayNotLast{
    .name = "unsized-array-not-last",
    .severity = Severity::Error,
    .summary = "A block member other than the last is declared with `[]`.",
    .explanation =
        R"(Only the last member of a storage block takes its length from the buffer. Desktop glslang accepts `[]` on
any other member and sizes it from the constant indices that the shader uses. If the block names its packing, the
later members are placed before those indices are seen, and the array overlaps them. The fixes move it last,
or give it the length that those indices need.)",
    .wrong = R"(layout(std430, binding = 0) buffer Path {
    vec4 points[];
    uint count;
};)",
    .right = R"(layout(std430, binding = 0) buffer Path {
    uint count;
    vec4 points[];
};)",
    .check = check,
};

} // namespace glslayout
