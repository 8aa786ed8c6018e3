#include "analysis/refactor/array_fixes.hpp"

#include "analysis/refactor/record_editor.hpp"
#include "analysis/refactor/uses.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {

bool endsInSpecializedArray(const Type& type) {
    if (type.is(TypeKind::Array))
        return type.isSpecializedArray() || endsInSpecializedArray(*type.element);
    return type.is(TypeKind::Record) && !type.record->members.empty() &&
           endsInSpecializedArray(*type.record->members.back().type);
}

bool isOpenEnded(const Type& type) {
    return type.isUnsizedArray() || endsInSpecializedArray(type);
}

void offerMoveLast(const Unit& unit, const RecordLayout& layout, const Member& member, std::vector<Fix>& fixes) {
    const Record& record = *layout.record;
    const Type& last = *record.members.back().type;
    if (!isEditable(record) || isOpenEnded(last) || member.declaration->declarators.size() > 1)
        return;
    std::vector<const Declaration*> order(record.syntax->members.begin(), record.syntax->members.end());
    std::erase(order, member.declaration);
    order.push_back(member.declaration);
    RecordEditor editor(unit, layout);
    editor.reorder(order);
    editor.offer(format("Move `{}` to the end of `{}`", member.name, record.name), fixes);
}

void offerLength(const Unit& unit, const Member& member, std::vector<Fix>& fixes) {
    const Record& record = *member.owner;
    if (!isEditable(record))
        return;
    Layouts unused(unit.layouts.context());
    const std::span<const RecordLayout* const> layouts = unit.layouts.of(record);
    RecordEditor editor(unit, layouts.empty() ? unused.layOutStruct(record, Packing::Std430) : *layouts.front());
    std::string lengths;
    std::uint32_t dimension = 0;
    for (const Type* array = member.type; array->is(TypeKind::Array); array = array->element, ++dimension) {
        const bool mayStayOpen = dimension == 0 && member.isLast() && !record.is(RecordKind::Struct);
        if (array->isUnsizedArray() && !mayStayOpen) {
            const std::uint32_t length = lengthInUse(unit, member, dimension);
            editor.setLength(member, dimension, length);
            append(lengths, "[{}]", length);
        }
    }
    if (std::optional<Fix> fix = editor.finish(format("Give `{}` the size {}", member.name, lengths))) {
        // The length is a guess, which only the host's code can confirm.
        fix->safety = Safety::ChangesLayout;
        fixes.push_back(std::move(*fix));
    }
}

} // namespace glslayout
