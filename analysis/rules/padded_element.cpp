#include "analysis/layout/waste.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/rules/member_checks.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

namespace glslayout {
namespace {

bool checkMatrix(RuleContext& context, const RecordLayout& layout, const MemberLayout& member) {
    const TypeLayout& matrix = member.innermost();
    const std::uint64_t padding = stridePadding(matrix).value_or(0);
    if (padding == 0)
        return false;
    context.report({context.locate(member.member->token),
                    format("`{}` has a matrix stride of {} under {}, but each {} is {}: a tightly packed host matrix "
                           "does not match",
                           member.member->name, *matrix.stride, nameOf(layout.packing),
                           matrix.isRowMajor ? "row" : "column", bytesText(*matrix.stride - padding))});
    return true;
}

bool checkMember(RuleContext& context, const RecordLayout& layout, const MemberLayout& member) {
    if (member.type->innermost().is(TypeKind::Matrix))
        return checkMatrix(context, layout, member);
    if (!member.element)
        return false;
    const TypeLayout& element = member.innermost();
    const Bytes stride = member.arrayStrides().back();
    const bool isPlain = element.type->is(TypeKind::Scalar) || element.type->is(TypeKind::Vector);
    if (!isPlain || !stride || stride <= element.size || memberAheadOfPushedFiller(layout, member))
        return false;
    context.report(
        {context.locate(member.member->token),
         format("`{}` has a stride of {} under {}, but each `{}` is {}: a tightly packed host array does not "
                "match",
                member.member->name, *stride, nameOf(layout.packing), spell(*element.type), bytesText(*element.size))});
    return true;
}

} // namespace

extern const Rule paddedElement{
    .name = "padded-element",
    .severity = Severity::Hint,
    .summary = "A stride is larger than an array's scalar or vector element, or than a matrix's column.",
    .explanation =
        R"(std140 rounds every stride up to 16, and std430 gives a `vec3` the stride of a `vec4`. If the host copies a plain array
into it, every element after the first is read from the wrong place. Pad the host's elements, group the values into
`vec4`s, or use a tighter packing. The same goes for the columns of a `mat3`, which a host's nine floats do not fill.)",
    .wrong = R"(layout(std140, binding = 0) uniform Blur { float weights[8]; };)",
    .right = R"(layout(std140, binding = 0) uniform Blur { vec4 weights[2]; };)",
    .check = [](RuleContext& context) { checkMembers(context, checkMember); },
};

} // namespace glslayout
