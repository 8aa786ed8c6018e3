#include "server/render/byte_map_words.hpp"

#include "analysis/queries/packing_text.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/byte_at_text.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace glslayout {
namespace {

std::string describe(const ByteNote& note) {
    constexpr std::size_t namedPaths = 6;
    std::string paths;
    for (const std::string& path : std::span(note.paths).first(std::min(note.paths.size(), namedPaths)))
        appendItem(paths, ", ", path);
    if (note.paths.size() > namedPaths)
        append(paths, " and {} more", note.paths.size() - namedPaths);
    return note.cause.empty() ? format("{}: drawn before specialization, which can change the length", paths)
                              : format("{}: unknown: {}", paths, note.cause);
}

} // namespace

std::size_t ByteMapTargets::indexOf(const Member& member) {
    const auto [entry, isNew] = indices_.try_emplace(&member, members_.size());
    if (isNew)
        members_.push_back(&member);
    return entry->second;
}

std::string headingOf(const ByteMapSide& side) {
    return side.layout ? describeKindAndName(*side.layout->record) : "host struct " + side.host.name;
}

std::string_view nameOf(const ByteMapSide& side) {
    return side.layout ? side.layout->record->name : "host";
}

std::string factsOf(const ByteMapSide& side) {
    return side.layout ? format("{}{}{}", packingLabel(*side.layout), factSeparator, describeSizeAndWaste(*side.layout))
                       : side.host.facts;
}

std::string_view nameOf(RunKind kind) {
    constexpr std::array names{"data", "folded", "padding", "overlap", "unknown"};
    return names[static_cast<std::size_t>(kind)];
}

std::string labelOf(const ByteRun& run) {
    if (run.kind == RunKind::Padding)
        return format("padding {}", run.end - run.begin);
    return run.kind == RunKind::Unknown ? "unknown" : run.path;
}

std::string_view ownerOf(const ByteRun& run) {
    const std::size_t dot = run.path.rfind('.');
    return std::string_view(run.path).substr(0, dot == std::string::npos ? 0 : dot);
}

bool isLabelled(const ByteCell& cell, const ByteRun& run) {
    if (run.kind == RunKind::Data || run.kind == RunKind::Overlap)
        return true;
    const std::uint64_t firstFullRow = roundUp(run.begin, rowBytes);
    const bool hasFullRow = firstFullRow + rowBytes <= run.end;
    return hasFullRow ? cell.width == rowBytes : !cell.isContinued;
}

std::string_view signOf(CellMark mark) {
    constexpr std::array signs{"", "≠", "»"};
    return signs[static_cast<std::size_t>(mark)];
}

std::vector<std::size_t> sidesIn(const ByteRow& row) {
    std::vector<std::size_t> sides;
    for (std::size_t side = 0; side < row.cells.size(); ++side) {
        if (!row.cells[side].empty())
            sides.push_back(side);
    }
    return sides;
}

std::vector<ByteAnswer> answersBelow(const ByteRow& row, const ByteMap& map) {
    const std::uint64_t end = &row == &map.rows.back() ? endless : row.end;
    if (!map.askedByte || *map.askedByte < row.begin || *map.askedByte >= end)
        return {};
    const bool isCast = map.sides.size() > 1 && map.sides.back().layout;
    std::vector<ByteAnswer> answers;
    for (const ByteMapSide& side : map.sides) {
        if (!side.layout)
            continue;
        const ByteAt at = byteAt(*side.layout, *map.askedByte);
        const std::string type = isCast ? format("In `{}`, ", nameOf(side)) : "";
        answers.push_back({type + describeByte(*side.layout, at), at.member ? at.member->member : nullptr});
    }
    return answers;
}

std::vector<std::string> footnotesOf(const ByteMap& map) {
    std::vector<std::string> lines;
    const auto isMarked = [](const ByteRow& row) {
        return std::ranges::any_of(row.cells | std::views::join,
                                   [](const ByteCell& cell) { return cell.mark != CellMark::None; });
    };
    if (std::ranges::any_of(map.rows, isMarked))
        lines.push_back(format("{} first disagreement, {} later ones", signOf(CellMark::FirstDisagreement),
                               signOf(CellMark::Disagreement)));
    for (const ByteMapSide& side : map.sides)
        std::ranges::transform(side.notes, std::back_inserter(lines), describe);
    if (map.omitted > 0)
        lines.push_back(format("Not drawn: {} more", map.omitted));
    return lines;
}

} // namespace glslayout
