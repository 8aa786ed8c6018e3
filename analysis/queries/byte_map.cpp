#include "analysis/queries/byte_map.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

/// In a cast, an array is not folded while the other type has members of its own there, up to this many bytes.
constexpr std::uint64_t comparedBytes = 16 * rowBytes;
/// Data of up to this size, such as a `dvec4`, keeps all of its rows.
constexpr std::uint64_t scaledDataBytes = 4 * rowBytes;

/// Once the maps of one drawing have this many rows, no other is begun.
constexpr std::size_t mostRows = 20'000;

std::uint64_t rowStart(std::uint64_t offset) {
    return offset / rowBytes * rowBytes;
}

/// A row in which a run starts or ends stands alone, and those between two such rows become one.
std::vector<ByteRow> emptyRows(const std::vector<ByteMapSide>& sides) {
    std::vector<std::uint64_t> edges{0};
    for (const ByteMapSide& side : sides) {
        for (const ByteRun& run : side.runs) {
            if (run.end == endless)
                edges.push_back(endless);
            else
                edges.insert(edges.end(), {rowStart(run.end), roundUp(run.end, rowBytes)});
            const bool isToScale = run.kind == RunKind::Data && run.end - run.begin <= scaledDataBytes;
            for (std::uint64_t edge = rowStart(run.begin); isToScale && edge < run.end; edge += rowBytes)
                edges.push_back(edge);
        }
    }
    std::ranges::sort(edges);
    std::vector<ByteRow> rows;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        if (edges[i] != edges[i + 1])
            rows.push_back({.begin = edges[i], .end = edges[i + 1]});
    }
    return rows;
}

/// Member names in the order in which they appear.
using Ranks = std::unordered_map<std::string_view, std::size_t>;

void addCells(std::vector<ByteRow>& rows, const std::vector<ByteRun>& runs, Ranks& ranks) {
    const auto colourOf = [&](const Member* member) {
        const std::size_t rank = member ? ranks.try_emplace(member->name, ranks.size()).first->second : 0;
        return static_cast<std::uint32_t>(rank % ByteMap::colourCount);
    };
    std::size_t first = 0;
    for (ByteRow& row : rows) {
        std::vector<ByteCell>& cells = row.cells.emplace_back();
        while (first < runs.size() && runs[first].end <= row.begin)
            ++first;
        const std::uint64_t end = row.begin + rowBytes;
        for (std::size_t i = first; i < runs.size() && runs[i].begin < end; ++i) {
            const ByteRun& run = runs[i];
            cells.push_back(
                {.run = i,
                 .width = static_cast<std::uint32_t>(std::min(run.end, end) - std::max(run.begin, row.begin)),
                 .colour = colourOf(run.member),
                 .isContinued = run.begin < row.begin});
        }
    }
}

} // namespace

ByteMap byteMapOfSides(std::vector<ByteMapSide> sides) {
    ByteMap map{std::move(sides)};
    map.rows = emptyRows(map.sides);
    Ranks ranks;
    for (const ByteMapSide& side : map.sides)
        addCells(map.rows, side.runs, ranks);
    return map;
}

ByteMap byteMapOf(const std::vector<const RecordLayout*>& layouts) {
    std::vector<ByteMapSide> sides;
    for (const RecordLayout* layout : layouts) {
        std::uint64_t othersSize = 0;
        for (const RecordLayout* other : layouts)
            othersSize = std::max(othersSize, other == layout ? 0 : other->size.value_or(0));
        sides.push_back({byteRunsOf(*layout, std::min(othersSize, comparedBytes)), layout});
    }
    return byteMapOfSides(std::move(sides));
}

std::vector<ByteMap> byteMapsOf(const std::vector<const RecordLayout*>& layouts) {
    std::vector<ByteMap> maps;
    for (std::size_t rows = 0; maps.size() < layouts.size() && rows < mostRows; rows += maps.back().rows.size() + 1)
        maps.push_back(byteMapOf({layouts[maps.size()]}));
    if (!maps.empty())
        maps.back().omitted = layouts.size() - maps.size();
    return maps;
}

} // namespace glslayout
