#include "analysis/refactor/array_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

bool hasUnsizedInnerDimension(const Type& type) {
    return type.is(TypeKind::Array) && (type.element->isUnsizedArray() || hasUnsizedInnerDimension(*type.element));
}

void check(RuleContext& context) {
    for (const Record* record : context.unit.globals.records) {
        if (record->is(RecordKind::Interface) || !record->isFinished())
            continue;
        for (const Member& member : record->members) {
            std::string message;
            if (record->is(RecordKind::Struct) && member.type->isUnsizedArray()) {
                message =
                    format("`{}` is unsized, but `{}` is a struct, which needs a fixed size: only the last member "
                           "of a storage block can grow with the buffer",
                           member.name, record->name);
            } else if (hasUnsizedInnerDimension(*member.type)) {
                message = format("an inner dimension of `{}` is unsized, which leaves the outer one without a stride",
                                 member.name);
            } else {
                continue;
            }
            context.report({
                .location = context.locate(member.token),
                .message = std::move(message),
                .fixes =
                    [&unit = context.unit, &member] {
                        std::vector<Fix> fixes;
                        offerLength(unit, member, fixes);
                        return fixes;
                    },
            });
        }
    }
}

} // namespace

extern const Rule unsizedArrayInStruct{
    .name = "unsized-array-in-struct",
    .severity = Severity::Error,
    .summary = "A struct's member, or an inner dimension of an array, is declared with `[]`.",
    .explanation =
        R"(A struct and an array's element need a size, since what follows them is placed by it. Give the array a
length, or move it out of the struct to the end of a storage block. The fix writes the length that the shader's constant
indices need.)",
    .wrong = R"(struct Trail { uint used; vec4 marks[]; };
layout(std430, binding = 0) buffer Paths { Trail trail; };)",
    .right = R"(layout(std430, binding = 0) buffer Paths { uint used; vec4 marks[]; };)",
    .check = check,
};

} // namespace glslayout
