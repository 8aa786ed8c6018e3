#include "analysis/refactor/block_fixes.hpp"

#include "analysis/refactor/record_editor.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

void offerPacking(const Unit& unit, const RecordLayout& block, Packing packing, std::vector<Fix>& fixes) {
    RecordEditor editor(unit, block);
    editor.setPacking(packing);
    editor.offer(packing == block.packing ? format("Write `{}` on `{}`", nameOf(packing), block.record->name)
                                          : format("Pack `{}` as {}", block.record->name, nameOf(packing)),
                 fixes);
}

void offerReferenceAlignment(const Unit& unit, const RecordLayout& block, std::uint64_t alignment, std::string title,
                             std::vector<Fix>& fixes) {
    RecordEditor editor(unit, block);
    editor.setReferenceAlignment(static_cast<std::uint32_t>(alignment));
    editor.offer(std::move(title), fixes);
}

} // namespace glslayout
