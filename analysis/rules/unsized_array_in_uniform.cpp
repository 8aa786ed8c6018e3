#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Uniform and storage blocks each have their own default for the order of matrices.
bool mayInheritMatrixOrder(const Unit& unit, const Record& block) {
    return block.hasMatrix && std::ranges::any_of(unit.tree.declarations, [&](const Declaration* statement) {
               return statement->type.range.empty() &&
                      findLayoutQualifier(unit.stream, statement->qualifiers, LayoutId::RowMajor);
           });
}

std::vector<Fix> makeStorageBlock(const Unit& unit, const RecordLayout& block) {
    const Record& record = *block.record;
    const Target& target = unit.target();
    if (!record.is(RecordKind::Uniform) || target.version < (target.profile == Profile::Es ? 310 : 430) ||
        mayInheritMatrixOrder(unit, record))
        return {};
    RecordEditor editor(unit, block);
    if (record.packingSource != PackingSource::Written && !isDriverDefined(block.packing))
        editor.setPacking(block.packing);
    const TokenIndex storage = record.declaration->qualifiers.storageToken;
    editor.add(replaceTokens(unit.stream, {storage, storage + 1}, "readonly buffer"));
    std::vector<Fix> fixes;
    editor.offer(format("Make `{}` a storage block, which the host must bind as one", record.name), fixes);
    for (Fix& fix : fixes)
        fix.safety = Safety::ChangesLayout;
    return fixes;
}

void check(RuleContext& context) {
    const bool isAllowed = context.unit.stream.hasExtension("GL_EXT_uniform_buffer_unsized_array");
    for (const RecordLayout* block : context.blocks()) {
        const Record& record = *block->record;
        const bool isPushConstant = record.is(RecordKind::PushConstant);
        if ((!isPushConstant && (!record.is(RecordKind::Uniform) || isAllowed)) || record.members.empty())
            continue;
        const MemberLayout& last = block->members.back();
        if (!last.type->isUnsizedArray())
            continue;
        std::string message = format("`{}` does not grow with the buffer, since `{}` is a {} block", last.member->name,
                                     record.name, isPushConstant ? "push-constant" : "uniform");
        if (last.size)
            append(message, ": its constant indices give it the length {}", last.strideCount());
        context.report({
            .location = context.locate(last.member->token),
            .message = std::move(message),
            .fixes = [&unit = context.unit, block] { return makeStorageBlock(unit, *block); },
        });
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
blocks, and silences the rule for them. The fix makes a uniform block a storage block with the same packing.)",
    .wrong = R"(layout(std140, binding = 0) uniform Ramp { vec4 stops[]; };)",
    .right = R"(layout(std140, binding = 0) readonly buffer Ramp { vec4 stops[]; };)",
    .check = check,
};

} // namespace glslayout
