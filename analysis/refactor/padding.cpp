#include "analysis/refactor/padding.hpp"

#include "analysis/refactor/record_editor.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {

const MemberLayout* memberAheadOfPushedFiller(const RecordLayout& layout, const MemberLayout& filler) {
    const Member& member = *filler.member;
    if (member.index == 0 || !filler.size)
        return nullptr;
    const MemberLayout& previous = layout.members[member.index - 1];
    const bool isPlacedByHand =
        member.offset.isWritten() || member.align.isWritten() || member.owner->align.isWritten();
    const bool isPushed = previous.end() && previous.end() < filler.offset && !previous.type->isUnsizedArray();
    return isPushed && !isPlacedByHand && isFillerName(member.name) ? &previous : nullptr;
}

std::optional<Fix> fillHoles(const Unit& unit, const RecordLayout& layout, std::span<const Member* const> members,
                             Fillers* fillers) {
    if (!isEditable(*layout.record))
        return std::nullopt;
    RecordEditor editor(unit, layout, fillers);
    std::uint64_t total = 0;
    for (const Member* member : members) {
        const std::uint64_t bytes = layout[*member].paddingAfter.value_or(0);
        editor.padAfter(*member, bytes);
        total += bytes;
    }
    const std::string place =
        members.size() == 1 ? format("after `{}`", members.front()->name) : format("in `{}`", layout.record->name);
    std::optional<Fix> fix = editor.finish(format("Insert {} of explicit padding {}", bytesText(total), place));
    return fix && fix->safety != Safety::ChangesLayout ? fix : std::nullopt;
}

} // namespace glslayout
