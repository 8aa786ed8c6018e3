#include "analysis/semantics/layout_qualifiers.hpp"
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

const LayoutQualifier* qualifierAt(const Declaration& declaration, TokenIndex token) {
    const auto found = std::ranges::find(declaration.qualifiers.layout, token, &LayoutQualifier::name);
    return found == declaration.qualifiers.layout.end() ? nullptr : &*found;
}

/// What the block's size would be under the other packings.
std::string alternativesTo(const Unit& unit, const Record& block) {
    std::string text;
    for (const Packing packing : fixedPackings) {
        if (packing == block.packing)
            continue;
        Record changed = block;
        changed.packing = packing;
        Layouts scratch(unit.layouts.context());
        const RecordLayout& layout = scratch.layOutBlock(changed);
        if (!layout.size)
            return {};
        append(text, "{} {} it would take {}", text.empty() ? "As" : "; as", nameOf(packing), bytesText(*layout.size));
        if (const MemberLayout* array = layout.runtimeArray(); array && array->stride)
            append(text, " and {} per element", *array->stride);
    }
    return text + '.';
}

void describeEffect(Page& page, const Unit& unit, LayoutId id, const RecordLayout& block,
                    const Declaration& declaration) {
    const Record& record = *block.record;
    if (id == LayoutId::Align && !record.fixesOffsetsEarly() && !unit.layouts.context().isDriverCompiled)
        page.line("glslang ignores it here, since the block does not name its packing.");
    if (&declaration == record.declaration) {
        page.line(format("`{}`: {}", record.name, recordFacts(block)));
        addCause(page, block.cause);
        if (packingOf(id))
            page.line(alternativesTo(unit, record));
    }
    std::size_t rows = 0;
    for (const MemberLayout& member : block.members) {
        if (member.member->declaration == &declaration && member.member->declarator && rows++ < mostHoverRows)
            page.line(format("`{}`: {}", member.member->name, memberFacts(member)));
    }
    if (rows > mostHoverRows)
        page.line(format("and {} more members", rows - mostHoverRows));
}

} // namespace

Page describeQualifier(const Cursor& cursor) {
    const Unit& unit = cursor.unit();
    const auto around = [&](std::span<const Declaration* const> declarations) -> const Declaration* {
        const auto found =
            std::ranges::find_if(declarations, [&](const Declaration* d) { return d->range.contains(cursor.token()); });
        return found == declarations.end() ? nullptr : *found;
    };
    const Record* record = cursor.enclosingRecord();
    const Declaration* member = record ? around(record->syntax->members) : nullptr;
    const Declaration* declaration = member ? member : record ? record->declaration : around(unit.tree.declarations);
    const LayoutQualifier* qualifier = declaration ? qualifierAt(*declaration, cursor.token()) : nullptr;
    const LayoutId id = qualifier ? layoutIdOf(unit.stream, *qualifier) : LayoutId::Unknown;
    Page page;
    // An atomic counter's `offset` is another thing.
    if (meaningOf(id).empty() || (!record && !declaration->declarators.empty()))
        return page;

    page.code(format("layout({})", unit.stream.spell(qualifier->range)));
    page.line(std::string(meaningOf(id)));
    if (const RecordLayout* block = record ? unit.layoutOf(*record) : nullptr)
        describeEffect(page, unit, id, *block, *declaration);
    else if (id == LayoutId::BufferReferenceAlign || (record && id == LayoutId::BufferReference))
        page.line("It has no effect here, only on the definition of a reference block.");
    else if (!record && !declaration->type.name)
        page.line(
            format("It holds for the `{}` blocks below that do not say otherwise.",
                   unit.stream.spell({declaration->qualifiers.range.end - 1, declaration->qualifiers.range.end})));
    return page;
}

} // namespace glslayout
