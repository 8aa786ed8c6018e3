#include "analysis/unit/struct_uses.hpp"

#include "analysis/unit/unit.hpp"

#include <algorithm>

namespace glslayout {
namespace {

class MemberHashes {
public:
    std::size_t of(const Record& record) {
        if (const auto known = hashes_.find(&record); known != hashes_.end())
            return known->second;
        std::size_t hash = 0;
        for (const Member& member : record.members) {
            const Type& inner = member.type->innermost();
            hash = hash * 31 + std::hash<std::string>()(spell(*member.type, member.name));
            hash =
                hash * 31 + (inner.is(TypeKind::Record) && inner.record->depth < record.depth ? of(*inner.record) : 0);
        }
        return hashes_[&record] = hash;
    }

private:
    std::unordered_map<const Record*, std::size_t> hashes_;
};

} // namespace

std::vector<StructUse> structUsesOf(const Unit& unit) {
    MemberHashes hashes;
    std::vector<StructUse> uses;
    for (const Record* record : unit.globals.records) {
        const SourceFile* file = unit.stream.locate(record->token).file;
        if (!record->is(RecordKind::Struct) || file == &unit.stream.root())
            continue;
        for (const RecordLayout* layout : unit.layouts.of(*record))
            uses.push_back({file->path(), std::string(record->name), layout->packing, layout->isRowMajor,
                            hashes.of(*record), std::string(layout->user->name)});
    }
    return uses;
}

void borrowPackings(Unit& unit, const OtherReaders& others) {
    unit.knowsAllReaders = others.areAllKnown;
    if (others.uses.empty())
        return;
    MemberHashes hashes;
    unit.borrowedLayouts = Layouts(unit.layouts.context());
    for (const Record* record : unit.globals.records) {
        const auto nameOf = [](const StructUse& use) {
            return std::pair<std::string_view, std::string_view>(use.path, use.name);
        };
        const std::pair<std::string_view, std::string_view> name(unit.stream.locate(record->token).file->path(),
                                                                 record->name);
        const auto uses = std::ranges::equal_range(others.uses, name, {}, nameOf);
        if (uses.empty() || !record->is(RecordKind::Struct))
            continue;
        const std::span<const RecordLayout* const> own = unit.layouts.of(*record);
        std::vector<const RecordLayout*>& layouts = unit.allPackings[record] = {own.begin(), own.end()};
        for (const StructUse& use : uses) {
            if (use.members != hashes.of(*record))
                continue;
            const RecordLayout& layout =
                unit.borrowedLayouts.layOutStructFor(use.block, *record, use.packing, use.isRowMajor);
            const auto isSame = [&](const RecordLayout* known) {
                return known->packing == layout.packing && known->isRowMajor == layout.isRowMajor;
            };
            if (std::ranges::none_of(layouts, isSame))
                layouts.push_back(&layout);
        }
    }
}

} // namespace glslayout
