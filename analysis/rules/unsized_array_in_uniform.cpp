#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

void check(RuleContext& context) {
    const bool isAllowed = context.unit.stream.hasExtension("GL_EXT_uniform_buffer_unsized_array");
    for (const RecordLayout* block : context.blocks()) {
        const Record& record = *block->record;
        const bool isPushConstant = record.is(RecordKind::PushConstant);
        if (!(isPushConstant || (record.is(RecordKind::Uniform) && !isAllowed)) || record.members.empty())
            continue;
        const MemberLayout& last = block->members.back();
        if (!last.type->isUnsizedArray())
            continue;
        std::string message = format("`{}` does not grow with the buffer, since `{}` is a {} block", last.member->name,
                                     record.name, isPushConstant ? "push-constant" : "uniform");
        if (last.size)
            append(message, ": its constant indices give it the length {}",
                   roundUp(*last.size, *last.stride) / *last.stride);
        context.report({.location = context.locate(last.member->token), .message = std::move(message)});
    }
}

} // namespace

extern const Rule unsizedArrayInUniform{
    .name = "unsized-array-in-uniform",
    .severity = Severity::Warning,
    .summary = "The last member of a uniform or push-constant block is declared with `[]`.",
    .explanation =
        R"(Such a block has no size at run time. The array silently gets the length that the shader's highest constant
index needs, and a variable index does not compile. `GL_EXT_uniform_buffer_unsized_array` lifts this for uniform
blocks, and silences the rule for them.)",
    .wrong = R"(layout(std140, binding = 0) uniform Ramp { vec4 stops[]; };)",
    .right = R"(layout(std140, binding = 0) readonly buffer Ramp { vec4 stops[]; };)",
    .check = check,
};

} // namespace glslayout
