#include "server/render/byte_map_text.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace glslayout {
namespace {

constexpr std::size_t sideGap = 3;

/// Names are ASCII, and our own signs are one column wide.
std::size_t columnsOf(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string repeated(std::string_view sign, std::size_t count) {
    std::string text;
    while (count-- > 0)
        text += sign;
    return text;
}

std::string_view fillOf(RunKind kind) {
    constexpr std::array fills{" ", "·", "░", "!", "?"};
    return fills[static_cast<std::size_t>(kind)];
}

/// Ways to name a run, from the fullest to the shortest that still says what it is.
std::vector<std::string> namesOf(const ByteRun& run) {
    const std::string label = labelOf(run);
    std::vector<std::string> names{run.detail.empty() ? label : format("{}  {}", label, run.detail), label};
    if (run.kind == RunKind::Padding)
        names.insert(names.end(), {std::to_string(run.end - run.begin), ""});
    else if (run.kind == RunKind::Unknown)
        names.emplace_back();
    else if (const std::size_t dot = label.rfind('.'); run.kind == RunKind::Data && dot != std::string::npos)
        names.push_back(label.substr(dot));
    else if (run.kind == RunKind::Data && label.ends_with(']'))
        names.push_back(label.substr(label.rfind('[')));
    return names;
}

class TextMap {
public:
    TextMap(const ByteMap& map, ByteMapTargets& targets)
        : map_(map), targets_(targets), byteColumns_(map.sides.size() > 1 ? 3 : 4),
          gutter_(map.rows.empty() ? 1 : std::to_string(map.rows.back().begin).size()) {}

    void appendTo(std::vector<TextLine>& lines) {
        lines.push_back(
            {overEachSide([](const RecordLayout& layout) { return describeKindAndName(*layout.record); }, "heading")});
        lines.push_back({overEachSide(factsOf, "note")});
        lines.push_back({overEachSide([&](const RecordLayout&) { return ruler(); }, "ruler")});
        for (const ByteRow& row : map_.rows)
            lines.push_back(lineOf(row));
        for (std::string& note : footnotesOf(map_))
            lines.push_back({{std::move(note), "note"}});
    }

private:
    template <typename Describe>
    TextSpan overEachSide(Describe describeSide, std::string_view style) const {
        std::string text;
        std::size_t column = gutter_ + 2;
        for (const ByteMapSide& side : map_.sides) {
            const std::size_t used = columnsOf(text);
            text += std::string(std::max(column, used + 2) - used, ' ') + describeSide(*side.layout);
            column += rowBytes * byteColumns_ + sideGap;
        }
        return {text, style};
    }

    std::string ruler() const { return format("{1:<{0}}{2:<{0}}{3:<{0}}+12", 4 * byteColumns_, "+0", "+4", "+8"); }

    TextLine lineOf(const ByteRow& row) {
        TextLine line{{format("{:>{}}{} ", row.begin, gutter_, row.isMerged() ? "…" : " "), "ruler"}};
        std::string margin;
        std::size_t indent = 0;
        for (std::size_t side = 0; side < map_.sides.size(); ++side) {
            if (indent > 0 && !row.cells[side].empty())
                line.push_back({std::string(std::exchange(indent, 0), ' '), "ruler"});
            std::uint64_t width = 0;
            for (const ByteCell& cell : row.cells[side]) {
                line.push_back(spanOf(cell, map_.sides[side].runs[cell.run], margin));
                width += cell.width;
            }
            if (width > 0)
                line.push_back({"▏", "ruler"});
            indent += (rowBytes - width) * byteColumns_ + sideGap - (width > 0 ? 1 : 0);
        }
        if (!margin.empty())
            line.push_back({std::string(indent - 1, ' ') + margin, "note"});
        return line;
    }

    /// A name that does not fit in its cell goes in the margin.
    TextSpan spanOf(const ByteCell& cell, const ByteRun& run, std::string& margin) {
        const std::size_t room = cell.width * byteColumns_ - 1;
        std::string name;
        if (isLabelled(cell, run)) {
            const std::vector<std::string> names = namesOf(run);
            const auto fitting = std::ranges::find_if(names, [&](const auto& each) { return columnsOf(each) <= room; });
            name = fitting != names.end()      ? *fitting
                   : run.kind == RunKind::Data ? names.back().substr(0, room - 1) + "…"
                                               : "";
            if (fitting == names.end())
                appendItem(margin, ", ", run.kind == RunKind::Data ? run.path : names.front());
        }
        if (!name.empty() && columnsOf(name) < room)
            name += ' ';
        TextSpan span{"▏" + name + repeated(fillOf(run.kind), room - columnsOf(name)), nameOf(run.kind)};
        if (run.kind == RunKind::Data || run.kind == RunKind::Folded)
            span.colour = cell.colour;
        if (run.member)
            span.target = targets_.indexOf(*run.member);
        return span;
    }

    const ByteMap& map_;
    ByteMapTargets& targets_;
    std::size_t byteColumns_;
    /// The digits of the highest offset.
    std::size_t gutter_;
};

} // namespace

std::vector<TextLine> byteMapText(const std::vector<ByteMap>& maps, ByteMapTargets& targets) {
    std::vector<TextLine> lines;
    for (const ByteMap& map : maps) {
        if (!lines.empty())
            lines.emplace_back();
        TextMap(map, targets).appendTo(lines);
    }
    return lines;
}

} // namespace glslayout
