#include "analysis/queries/cast_map.hpp"

#include "analysis/addresses/comparison_text.hpp"
#include "analysis/semantics/filler.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Here a colour tells whether the two types read a cell alike, and not which member it is.
constexpr std::uint32_t agreedColour = 2;
constexpr std::array<std::uint32_t, 2> ownColours{0, 6};

enum class Reading : std::uint8_t { Alike, Alone, Otherwise };

/// A reference counts as the integer that it is.
const Scalar* scalarOf(const ByteRun& run) {
    const Type& type = run.member->type->innermost();
    return type.is(TypeKind::Reference) ? &scalarNamed("uint64_t") : type.scalar;
}

/// How the other type reads the bytes of a run of data. Wider or narrower integers are no disagreement.
Reading readingOf(const ByteRun& run, const std::vector<ByteRun>& others) {
    const Scalar* scalar = scalarOf(run);
    std::uint64_t alike = 0;
    auto other = std::ranges::upper_bound(others, run.begin, {}, &ByteRun::end);
    for (; scalar && other != others.end() && other->begin < run.end; ++other) {
        const Scalar* theirs =
            other->kind == RunKind::Data && !isFillerName(other->member->name) ? scalarOf(*other) : nullptr;
        if (!theirs)
            continue;
        const bool isRegrouped = theirs->isInteger() && scalar->isInteger() && theirs->size != scalar->size;
        if (theirs != scalar && !isRegrouped)
            return Reading::Otherwise;
        alike += std::min(run.end, other->end) - std::max(run.begin, other->begin);
    }
    return alike == run.end - run.begin ? Reading::Alike : Reading::Alone;
}

/// Whether a run has bytes that the members of a mismatched pair claim on either side, even if their types are alike.
bool isInMismatch(const ByteRun& run, const CastSide& side, const std::vector<const FieldPair*>& mismatches) {
    const std::uint64_t inElement = side.withinElement(run.begin);
    const std::uint64_t size = run.end - run.begin;
    return std::ranges::any_of(mismatches, [&](const FieldPair* pair) {
        const auto claims = [&](std::uint64_t begin) {
            return pair->source.overlaps(begin, begin + size) || pair->target.overlaps(begin, begin + size);
        };
        return run.end > pair->difference->offset && (claims(run.begin) || claims(inElement));
    });
}

void markFirstDisagreement(ByteMap& map) {
    for (std::size_t side = 0; side < map.sides.size(); ++side) {
        std::optional<std::size_t> first;
        for (ByteRow& row : map.rows) {
            for (ByteCell& cell : row.cells[side]) {
                if (cell.mark != CellMark::None && first.value_or(cell.run) == cell.run) {
                    first = cell.run;
                    cell.mark = CellMark::FirstDisagreement;
                }
            }
        }
    }
}

} // namespace

ByteMap byteMapOfCast(const RecordLayout& source, const RecordLayout& target) {
    const CastComparison comparison = compareReferences(source, target);
    std::vector<const FieldPair*> mismatches;
    for (const FieldPair& pair : comparison.head) {
        if (pair.difference)
            mismatches.push_back(&pair);
    }
    ByteMap map = byteMapOf({&source, &target});
    map.verdict = describeAgreement(comparison);
    map.isFaulty = !mismatches.empty() || comparison.startsDifferently;
    for (ByteRow& row : map.rows) {
        for (std::size_t side = 0; side < map.sides.size(); ++side) {
            for (ByteCell& cell : row.cells[side]) {
                const ByteRun& run = map.sides[side].runs[cell.run];
                if (!run.member)
                    continue;
                Reading reading = run.kind == RunKind::Data ? readingOf(run, map.sides[1 - side].runs) : Reading::Alone;
                if (isFillerName(run.member->name))
                    reading = Reading::Alone;
                else if (isInMismatch(run, side == 0 ? comparison.source : comparison.target, mismatches))
                    reading = Reading::Otherwise;
                cell.colour = reading == Reading::Alike ? agreedColour : ownColours[side];
                cell.mark = reading == Reading::Otherwise ? CellMark::Disagreement : CellMark::None;
            }
        }
    }
    markFirstDisagreement(map);
    return map;
}

} // namespace glslayout
