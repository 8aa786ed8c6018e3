#include "analysis/unit/rival_includes.hpp"

#include "analysis/layout/differences.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Takes one rival of each ambiguous include in place of the guess.
class RivalResolver final : public IncludeResolver {
public:
    RivalResolver(IncludeResolver& resolver, std::size_t index) : resolver_(resolver), index_(index) {}

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool isAngled) override {
        FileLookup lookup = resolver_.resolve(includer, name, isAngled);
        return lookup.rivals.empty() ? lookup : FileLookup{lookup.rivals[index_ % lookup.rivals.size()]};
    }

private:
    IncludeResolver& resolver_;
    std::size_t index_;
};

/// A struct is judged under the packing that pads the least, and so hides the fewest differences.
const RecordLayout* layoutToCompare(const Unit& unit, const Record& record, Layouts& scratch) {
    return record.is(RecordKind::Struct) ? &scratch.layOutStruct(record, Packing::Scalar) : unit.layoutOf(record);
}

/// The first member whose numbers differ. Those after it are then unknown too.
const Member* firstDifferingMember(const RecordLayout& ours, const RecordLayout* theirs) {
    const std::span<const Member> members = ours.record->members;
    if (!theirs || theirs->packing != ours.packing || theirs->referenceAlignment != ours.referenceAlignment)
        return &members.front();
    Shapes shapes;
    const Shape& shape = shapes.of(ours);
    const Comparison comparison = compareShapes(shapes.of(*theirs), shape, pairByPosition);
    std::size_t first = members.size();
    for (const Difference& difference : comparison.differences) {
        const MemberShape* member = difference.path.empty() ? nullptr : difference.path.front().second;
        const auto found = std::ranges::find(members, member ? member->origin : noToken, &Member::token);
        first = std::min({first, static_cast<std::size_t>(found - members.begin()), members.size() - 1});
    }
    // A member may also be known under the guess alone.
    for (std::size_t i = 0; i < std::min(first, theirs->members.size()); ++i)
        first = theirs->members[i].cause.empty() || !ours.members[i].cause.empty() ? first : i;
    return first < members.size() ? &members[first] : nullptr;
}

} // namespace

std::unordered_map<const Member*, std::string>
guessedMembersOf(const Unit& unit, IncludeResolver& resolver,
                 const std::function<UnitPtr(IncludeResolver&)>& readAgain) {
    std::size_t rivalCount = 0;
    for (const Include& include : unit.stream.includes)
        rivalCount = std::max(rivalCount, include.rivals.size());
    const std::string cause = format("it depends on which `{}` is included", unit.stream.ambiguousInclude()->name);

    std::unordered_map<const Member*, std::string> guessed;
    Layouts ourScratch(unit.layouts.context());
    for (std::size_t index = 0; index < rivalCount; ++index) {
        RivalResolver rivalResolver(resolver, index);
        // Past the limit, nothing is read, and so nothing is confirmed.
        const UnitPtr rival = index < limits::rivalIncludes
                                  ? readAgain(rivalResolver)
                                  : std::make_shared<const Unit>(std::make_shared<Declarations>());
        Layouts theirScratch(rival->layouts.context());
        std::unordered_map<std::string_view, const Record*> namesakes;
        for (const Record* record : rival->globals.records)
            namesakes.emplace(record->name, record);
        for (const Record* record : unit.globals.records) {
            const RecordLayout* ours = record->members.empty() ? nullptr : layoutToCompare(unit, *record, ourScratch);
            const Record* namesake = namesakes[record->name];
            if (const Member* member =
                    ours ? firstDifferingMember(*ours,
                                                namesake ? layoutToCompare(*rival, *namesake, theirScratch) : nullptr)
                         : nullptr)
                guessed.emplace(member, cause);
        }
    }
    return guessed;
}

} // namespace glslayout
