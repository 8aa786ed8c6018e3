#include "analysis/host/c_placement.hpp"
#include "analysis/host/shared_headers.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

/// Reports the first layout that differs. A difference inside a member is reported on the member's own struct.
void checkStruct(RuleContext& context, const Record& record, CPlacement& placement) {
    for (const RecordLayout* layout : context.unit.layouts.of(record)) {
        const std::optional<CDifference> difference = layout->cause.empty() ? placement.compare(*layout) : std::nullopt;
        if (!difference || difference->kind == CDifference::Kind::Inside || !isFinished(*layout->user))
            continue;
        context.report({
            .location = context.locate(difference->member->member->token),
            .message = format("{}: the host and the GPU read different bytes of `{}`",
                              describe(*difference, layout->packing), record.name),
            .related = {{context.locate(layout->user->token),
                         format("`{}` uses it under {}", layout->user->name, nameOf(layout->packing))}},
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
        if (isFinished(*record))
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

A header counts as shared if it tests `__cplusplus`, or has a C or C++ header's extension and no GLSL declarations
outside conditionals. The rule is silent on a struct that is in a conditional or holds one, and on one that uses a macro
which is empty in GLSL and may be `alignas` in C++. It assumes plain vectors, such as `float[3]` or GLM's default: turn
it off if the host's are aligned.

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
