#include "analysis/refactor/refactorings.hpp"

#include "analysis/refactor/array_fixes.hpp"
#include "analysis/refactor/block_fixes.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/refactor/smallest_order.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool isWrittenAt(const Unit& unit, TokenRange range, const Location& point) {
    const Location text = unit.stream.locate(range);
    return text.file == point.file && text.span.touches(point.span);
}

/// The innermost global struct or block whose declaration is written at `offset`, if any.
const Record* recordDeclaredAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const Record* innermost = nullptr;
    for (const Record* record : unit.globals.records) {
        if (isWrittenAt(unit, record->declaration->range, {&file, {offset, offset}}))
            innermost = record;
    }
    return innermost;
}

std::vector<const Member*> membersBeforeHoles(const RecordLayout& layout) {
    std::vector<const Member*> members;
    for (const MemberLayout& member : layout.members) {
        if (member.paddingAfter > 0U)
            members.push_back(member.member);
    }
    return members;
}

/// A block ends with its last byte of data, so a tail makes it larger.
void offerBlockTail(const Unit& unit, const RecordLayout& block, std::vector<Fix>& fixes) {
    const MemberLayout& last = block.members.back();
    if (last.end() != block.size || isOpenEnded(*last.type))
        return;
    const std::uint64_t size = block.pointerStride.value_or(roundUp(*block.size, *block.alignment));
    if (size <= *block.size)
        return;
    RecordEditor editor(unit, block);
    for (const Member* member : membersBeforeHoles(block))
        editor.padAfter(*member, *block[*member].paddingAfter);
    editor.padAfter(*last.member, size - *block.size);
    const auto staysPut = [&](const MemberLayout& now) {
        const Member* old = block.record->findMember(now.member->name);
        return !old || block[*old].offset == now.offset;
    };
    if (std::ranges::all_of(editor.preview().members, staysPut))
        editor.offer(format("Insert explicit padding in `{}`, with its tail", block.record->name), fixes);
}

void offerPadding(const Unit& unit, const RecordLayout& layout, const Location& point, std::vector<Fix>& fixes) {
    const auto offer = [&](std::span<const Member* const> members) {
        if (std::optional<Fix> fix = fillHoles(unit, layout, members))
            fixes.push_back(std::move(*fix));
    };
    const std::vector<const Member*> members = membersBeforeHoles(layout);
    const auto here = std::ranges::find_if(
        members, [&](const Member* member) { return isWrittenAt(unit, member->declaration->range, point); });
    if (here != members.end() && members.size() > 1)
        offer({&*here, 1});
    offer(members);
    if (!layout.record->is(RecordKind::Struct))
        offerBlockTail(unit, layout, fixes);
}

void offerSmallestOrder(const Unit& unit, const RecordLayout& layout, std::vector<Fix>& fixes) {
    RecordEditor editor(unit, layout);
    editor.reorder(smallestOrder(layout));
    if (const Bytes size = editor.preview().size; size && size < layout.size) {
        editor.offer(
            format("Reorder `{}` to save {} of {}", layout.record->name, *layout.size - *size, bytesText(*layout.size)),
            fixes);
    }
}

void offerOffsets(const Unit& unit, const RecordLayout& block, std::vector<Fix>& fixes) {
    RecordEditor editor(unit, block);
    for (const MemberLayout& member : block.members) {
        if (!member.member->offset.isWritten())
            editor.setOffset(*member.member, static_cast<std::uint32_t>(*member.offset));
    }
    editor.offer(format("Write the offset of each member of `{}`", block.record->name), fixes);
}

void offerPackings(const Unit& unit, const RecordLayout& block, std::vector<Fix>& fixes) {
    for (const Packing packing : fixedPackings) {
        if (packing != block.packing)
            offerPacking(unit, block, packing, fixes);
    }
}

} // namespace

std::vector<Fix> refactoringsAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const Record* record = recordDeclaredAt(unit, file, offset);
    if (!record || record->is(RecordKind::Interface) || record->members.empty() || !isEditable(*record))
        return {};
    Layouts assumed(unit.layouts.context());
    const std::span<const RecordLayout* const> known = unit.packingsOf(*record);
    const RecordLayout& layout = known.empty() ? assumed.layOutStruct(*record, Packing::Std430) : *known.front();
    std::vector<Fix> fixes;
    if (layout.size && layout.alignment) {
        offerPadding(unit, layout, {&file, {offset, offset}}, fixes);
        offerSmallestOrder(unit, layout, fixes);
        if (record->isMemoryBlock())
            offerOffsets(unit, layout, fixes);
    }
    if (record->isMemoryBlock())
        offerPackings(unit, layout, fixes);
    if (known.size() != 1) {
        for (Fix& fix : fixes)
            fix.title.insert(std::min(fix.title.find(" ("), fix.title.size()),
                             format(" under {}", nameOf(layout.packing)));
    }
    return fixes;
}

} // namespace glslayout
