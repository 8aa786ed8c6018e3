#include "analysis/queries/layout_catalog.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/queries/packing_text.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/unit.hpp"

#include <algorithm>

namespace glslayout {

bool areAlike(const ListedLayout& a, const ListedLayout& b) {
    const auto facts = [](const ListedLayout& layout) {
        return std::tie(layout.kind, layout.referenceAlignment, layout.pointerStride, layout.textHash);
    };
    return facts(a) == facts(b) && compareShapes(a.shape, b.shape).differences.empty();
}

/// Adds the layouts of one unit.
class LayoutCatalog::Lister {
public:
    Lister(LayoutCatalog& catalog, const Unit& unit, const LayoutReader& reader)
        : catalog_(catalog), unit_(unit), reader_(reader) {}

    const ListedLayout* add(const RecordLayout& layout) {
        if (const auto known = listed_.find(&layout); known != listed_.end())
            return known->second;
        ListedLayout* listed = keep(describe(layout));
        listed->readers.insert(reader_);
        return listed_[&layout] = listed;
    }

private:
    ListedLayout describe(const RecordLayout& layout) {
        const Record& record = *layout.record;
        const Location place = unit_.stream.locate(record.token);
        ListedLayout listed{.path = place.file->path(),
                            .line = lineOf(place),
                            .kind = record.recordKind,
                            .packing = packingLabel(layout),
                            .shape = shapes_.of(layout),
                            .referenceAlignment = layout.referenceAlignment,
                            .pointerStride = layout.pointerStride,
                            .cause = std::string(whyIncomplete(layout))};
        for (const MemberLayout& member : layout.members)
            listed.nested.push_back(member.innermost().record ? add(*member.innermost().record) : nullptr);
        if (!listed.cause.empty())
            listed.textHash = std::hash<std::string>()(listed.packing + textBehind(record));
        return listed;
    }

    ListedLayout* keep(ListedLayout listed) {
        std::tuple key(listed.path, listed.line, listed.name());
        for (auto [it, end] = catalog_.byDeclaration_.equal_range(key); it != end; ++it) {
            if (ListedLayout& known = *it->second;
                known.packing == listed.packing && known.nested == listed.nested && areAlike(known, listed))
                return &known;
        }
        return catalog_.byDeclaration_.emplace(std::move(key), &catalog_.layouts.emplace_back(std::move(listed)))
            ->second;
    }

    /// The preprocessed text of its members, and of the structs and constants that those lead to.
    std::string textBehind(const Record& record) {
        if (mentioned_.empty()) {
            for (const Mention& mention : unit_.globals.mentions)
                mentioned_.emplace(mention.token, mention.symbol);
        }
        std::string text;
        std::set<const Declaration*> seen{record.declaration};
        for (std::vector pending{record.syntax->braces}; !pending.empty();) {
            const TokenRange range = pending.back();
            pending.pop_back();
            text += unit_.stream.spell(range);
            for (auto it = mentioned_.lower_bound(range.begin); it != mentioned_.lower_bound(range.end); ++it) {
                const Symbol& symbol = *it->second;
                if (symbol.declaration && !symbol.asMember() && seen.insert(symbol.declaration).second)
                    pending.push_back(symbol.declaration->range);
            }
        }
        return text;
    }

    LayoutCatalog& catalog_;
    const Unit& unit_;
    const LayoutReader& reader_;
    Shapes shapes_;
    std::unordered_map<const RecordLayout*, const ListedLayout*> listed_;
    std::map<TokenIndex, const Symbol*> mentioned_;
};

void LayoutCatalog::add(const Unit& unit, const LayoutReader& reader,
                        const std::function<Interest(const SourceFile&)>& interestIn) {
    if (const Include* missing = unit.stream.missingInclude())
        incompleteShaders.emplace(reader.path, format("`{}` cannot be included: {}", missing->name, missing->failure));
    Layouts scratch(unit.layouts.context());
    Lister lister(*this, unit, reader);
    for (const Record* record : unit.globals.records) {
        const SourceFile& file = *unit.stream.locate(record->token).file;
        const Interest interest = interestIn(file);
        const std::span<const RecordLayout* const> used = unit.layouts.of(*record);
        for (const RecordLayout* layout : interest == Interest::None ? used.first(0) : used)
            lister.add(*layout);
        if (!record->is(RecordKind::Struct))
            continue;
        structs.emplace(file.path(), record->name);
        if (interest == Interest::All && unit.packingsOf(*record).empty())
            lister.add(scratch.layOutStruct(*record, Packing::Std430));
    }
}

} // namespace glslayout
