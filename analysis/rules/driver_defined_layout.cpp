#include "analysis/refactor/block_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::vector<Fix> namePacking(const Unit& unit, const RecordLayout& block) {
    std::vector<Fix> fixes;
    offerPacking(unit, block, Packing::Std430, fixes);
    offerPacking(unit, block, Packing::Std140, fixes);
    return fixes;
}

void check(RuleContext& context) {
    // For SPIR-V these packings are an error, which glslang reports.
    if (!context.unit.layouts.context().isDriverCompiled)
        return;
    for (const RecordLayout* block : context.blocks()) {
        if (!isDriverDefined(block->packing))
            continue;
        context.report({
            .location = context.locate(block->record->token),
            .message = format("`{}` has the `{}` packing, so each driver chooses its offsets and strides, and the host "
                              "must query them",
                              block->record->name, nameOf(block->packing)),
            .fixes = [&unit = context.unit, block] { return namePacking(unit, *block); },
        });
    }
}

} // namespace

extern const Rule driverDefinedLayout{
    .name = "driver-defined-layout",
    .severity = Severity::Information,
    .summary = "An OpenGL block is neither std140 nor std430.",
    .explanation =
        R"(Such a block has the `shared` packing, unless it says `packed`. Its offsets are the driver's choice, so none are shown,
and a host struct that matches on one GPU may not on another. That is fine if the host asks OpenGL for them. The fix
names a packing.)",
    .wrong = R"(#version 430
layout(binding = 0) buffer Levels { float heights[]; };)",
    .right = R"(#version 430
layout(std430, binding = 0) buffer Levels { float heights[]; };)",
    .check = check,
};

} // namespace glslayout
