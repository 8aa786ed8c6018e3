#include "analysis/host/c_placement.hpp"
#include "analysis/host/shared_headers.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The struct that has the hole behind a member: the member's owner, or else one that the member ends with.
const RecordLayout* ownerOfHoleAfter(const RecordLayout& owner, const MemberLayout& member) {
    if (member.paddingAfter > 0U)
        return &owner;
    return member.record ? ownerOfHoleAfter(*member.record, member.record->members.back()) : nullptr;
}

/// Padding helps only where C leaves out a hole. It fills all of the struct's, so that one fix is enough.
std::vector<Fix> fixesFor(const Unit& unit, const RecordLayout& layout, const CDifference& difference) {
    if (difference.kind == CDifference::Kind::Size || difference.inShader < difference.inC)
        return {};
    const std::size_t index = difference.member->member->index;
    const bool isTail = difference.kind == CDifference::Kind::Stride;
    const RecordLayout* owner =
        isTail || index > 0 ? ownerOfHoleAfter(layout, layout.members[isTail ? index : index - 1]) : nullptr;
    if (!owner || !isEditable(*owner->record) || std::ranges::count(structsSharedWithC(unit), owner->record) == 0)
        return {};
    RecordEditor editor(unit, *owner);
    for (const MemberLayout& member : owner->members) {
        if (member.paddingAfter > 0U)
            editor.padAfter(*member.member, *member.paddingAfter);
    }
    std::vector<Fix> fixes;
    editor.offer(format("Write out the padding of `{}`, so that C has it too", owner->record->name), fixes);
    return fixes;
}

/// Reports the first layout that differs. A difference inside a member is reported on the member's own struct.
void checkStruct(RuleContext& context, const Record& record, CPlacement& placement) {
    for (const RecordLayout* layout : context.unit.layouts.of(record)) {
        const std::optional<CDifference> difference = layout->cause.empty() ? placement.compare(*layout) : std::nullopt;
        if (!difference || difference->kind == CDifference::Kind::Inside || !layout->user->isFinished())
            continue;
        context.report({
            .location = context.locate(difference->member->member->token),
            .message = format("{}: the host and the GPU read different bytes of `{}`",
                              describe(*difference, layout->packing), record.name),
            .related = {{context.locate(layout->user->token),
                         format("`{}` uses it under {}", layout->user->name, nameOf(layout->packing))}},
            .fixes = [&unit = context.unit, layout, difference] { return fixesFor(unit, *layout, *difference); },
        });
        return;
    }
}

void check(RuleContext& context) {
    const std::vector<const Record*> shared = structsSharedWithC(context.unit);
    if (shared.empty())
        return;
    CPlacement placement(context.unit);
    for (const Record* record : shared) {
        if (record->isFinished())
            checkStruct(context, *record, placement);
    }
}

} // namespace

extern const Rule hostLayoutDiffers{
    .name = "host-layout-differs",
    .severity = Severity::Information,
    .summary = "A struct in a header that is shared with C or C++ is laid out otherwise than a C compiler would.",
    .explanation =
        R"(Both sides read the same declaration, but a C compiler aligns a vector or matrix like one of its scalars, pads no
array's elements, ends every struct with its tail padding, and gives `bool` one byte. The GPU then reads other bytes
than the host wrote. The rule reports the first member that differs.

A header counts as shared if it tests `__cplusplus`, or if it has a C or C++ header's extension and no GLSL declarations
outside conditionals. Since many `.h` files are for GLSL alone, one must also have a conditional, or include a file that
tests `__cplusplus`.

The rule is silent on a struct that is in a conditional or holds one, and on one that uses a macro which is empty in
GLSL and may be `alignas` in C++. It assumes plain vectors, such as `float[3]` or GLM's default: turn it off if the
host's are aligned.

Where C only lacks a gap, the fix inserts it as padding members, which moves nothing in the shader.)",
    .wrong = R"(#ifdef __cplusplus
using vec3 = glm::vec3;
#endif
struct Lamp { float range; vec3 color; };
#ifndef __cplusplus
layout(std430, binding = 0) buffer Lamps { Lamp lamps[]; };
#endif)",
    .right = R"(#ifdef __cplusplus
using vec3 = glm::vec3;
#endif
struct Lamp { vec3 color; float range; };
#ifndef __cplusplus
layout(std430, binding = 0) buffer Lamps { Lamp lamps[]; };
#endif)",
    .check = check,
};

} // namespace glslayout
