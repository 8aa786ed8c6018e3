#include "analysis/queries/twin_map.hpp"

#include "analysis/support/format.hpp"
#include "analysis/twins/twin.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Past this many runs, nested structs are no longer opened.
constexpr std::size_t mostRuns = 2'000;

/// A vector or a matrix is a struct to the host's compiler, but one value to its user.
bool isOpened(const MemberShape& field) {
    return field.members().size() > 1 &&
           std::ranges::all_of(field.members(), [](const MemberShape& inner) { return inner.origin != 0; });
}

class HostRuns {
public:
    HostRuns(const RecordLayout& layout, const Twin& twin) : layout_(layout), twin_(twin) {
        addFields(twin.layout.shape, twin.agreement.start, "", nullptr);
        padTo(twin.agreement.start + *twin.layout.shape.size);
    }

    std::vector<ByteRun> runs;

private:
    std::uint64_t end() const { return runs.empty() ? 0 : runs.back().end; }

    void padTo(std::uint64_t offset) {
        if (offset > end())
            runs.push_back({.begin = end(), .end = offset});
    }

    const Member* memberFilledBy(const MemberShape& field) const {
        const std::span<const MemberShape> namesakes = twin_.agreement.namesakes.members();
        const auto found = std::ranges::find(namesakes, field.origin, &MemberShape::origin);
        return field.origin == 0 || found == namesakes.end() ? nullptr : layout_.record->findMember(found->name);
    }

    /// Of fields that share bytes, as in a union, the first is drawn.
    void addFields(const Shape& owner, std::uint64_t base, const std::string& prefix, const Member* outer) {
        for (const MemberShape& field : owner.members()) {
            const std::uint64_t begin = base + *field.offset;
            if (begin < end() || field.size == 0U)
                continue;
            const Member* member = outer ? outer : memberFilledBy(field);
            const std::string path = prefix + (field.name.empty() ? "bits" : field.name);
            if (isOpened(field) && runs.size() < mostRuns) {
                addFields(field, begin, path + '.', member);
                continue;
            }
            padTo(begin);
            runs.push_back({RunKind::Data, begin, begin + *field.size, path, field.typeName, member});
        }
    }

    const RecordLayout& layout_;
    const Twin& twin_;
};

CellMark markOf(const Member* member, const std::vector<Mismatch>& mismatches) {
    const auto found = std::ranges::find_if(mismatches, [&](const Mismatch& mismatch) {
        return member && std::ranges::count(mismatch.path, member->token, &MemberShape::origin) > 0;
    });
    return found == mismatches.end()     ? CellMark::None
           : found == mismatches.begin() ? CellMark::FirstDisagreement
                                         : CellMark::Disagreement;
}

} // namespace

ByteMap byteMapOfTwin(const RecordLayout& layout, const Twin& twin) {
    // Compared anew, so that the mismatches lead to the members of this unit.
    ShaderStruct block = *twin.block;
    block.shape = shapeOf(layout);
    const std::vector<Mismatch> mismatches = compareWithHost(block, twin.layout.shape).mismatches;
    const HostSide host{twin.sketch.name, format("{}:{} · size {}", baseNameOf(twin.path), twin.sketch.line + 1,
                                                 *twin.layout.shape.size)};
    ByteMap map = byteMapOfSides({{byteRunsOf(layout), &layout}, {{HostRuns(layout, twin).runs}, nullptr, host}});
    map.isFaulty = !mismatches.empty();
    map.verdict = map.isFaulty ? describe(twin, mismatches.front()) : "The host struct agrees.";
    for (ByteRow& row : map.rows) {
        for (std::size_t side = 0; side < map.sides.size(); ++side) {
            for (ByteCell& cell : row.cells[side])
                cell.mark = markOf(map.sides[side].runs[cell.run].member, mismatches);
        }
    }
    return map;
}

} // namespace glslayout
