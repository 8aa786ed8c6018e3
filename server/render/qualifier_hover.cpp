#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/hover.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::string_view meaningOf(LayoutId id) {
    switch (id) {
    case LayoutId::Std140:
        return "A `vec3` aligns like a `vec4`, and every array element, matrix column and struct rounds up to 16 "
               "bytes.";
    case LayoutId::Std430:
        return "A `vec3` aligns like a `vec4`. Arrays, matrices and structs keep the alignment of what they hold.";
    case LayoutId::Scalar:
        return "Everything aligns to its widest scalar. Unlike in C, a struct has no padding at its end.";
    case LayoutId::Shared:
    case LayoutId::Packed: return "The driver decides the offsets, and the program must ask it for them.";
    case LayoutId::RowMajor: return "Matrices are stored row by row, in nested structs too.";
    case LayoutId::ColumnMajor: return "Matrices are stored column by column, in nested structs too.";
    case LayoutId::Offset: return "The member starts at this byte, and those after it follow on from there.";
    case LayoutId::Align:
        return "A member starts at a multiple of this, if that is more than its type needs. Strides stay as they are.";
    case LayoutId::PushConstant:
        return "The bytes come from the command buffer. They are std430 unless the block names another packing.";
    case LayoutId::ShaderRecord:
        return "The bytes follow the handle in the shader binding table. They are std430 unless the block names "
               "another packing.";
    case LayoutId::BufferReference: return "The block's name is a type: an 8-byte address of these bytes.";
    case LayoutId::BufferReferenceAlign:
        return "A promise that every such address is a multiple of this. Nothing checks it, and `ref + 1` steps by the "
               "size rounded up to it.";
    default: return {};
    }
}

std::string describeAlternatives(std::span<const AlternativeSize> alternatives) {
    std::string text;
    for (const auto& [packing, size, perElement] : alternatives) {
        append(text, "{} {} it would take {}", text.empty() ? "As" : "; as", nameOf(packing), bytesText(size));
        if (perElement)
            append(text, " and {} per element", *perElement);
    }
    return text.empty() ? text : text + '.';
}

void addMembers(Page& page, std::span<const MemberLayout* const> members) {
    for (const MemberLayout* member : members.first(std::min(members.size(), mostHoverRows)))
        page.line(format("`{}`: {}", member->member->name, memberFacts(*member)));
    if (members.size() > mostHoverRows)
        page.line(format("and {} more members", members.size() - mostHoverRows));
}

} // namespace

Page describeQualifier(const Unit& unit, const QualifierHover& hover) {
    Page page;
    page.code(format("layout({})", unit.stream.spell(hover.range)));
    page.line(std::string(meaningOf(hover.id)));
    if (hover.isIgnoredAlign)
        page.line("glslang ignores it here, since the block does not name its packing.");
    if (hover.isOnBlock) {
        page.line(format("`{}`: {}", hover.block->record->name, recordFacts(*hover.block)));
        addCause(page, hover.block->cause);
        page.line(describeAlternatives(hover.alternatives));
    }
    addMembers(page, hover.members);
    if (hover.isMisplaced)
        page.line("It has no effect here, only on the definition of a reference block.");
    if (const std::optional<TokenIndex> keyword = hover.defaultFor)
        page.line(format("It holds for the `{}` blocks below that do not say otherwise.",
                         unit.stream.spell({*keyword, *keyword + 1})));
    return page;
}

} // namespace glslayout
