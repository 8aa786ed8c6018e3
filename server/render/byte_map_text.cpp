#include "server/render/byte_map_text.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/layout_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace glslayout {
namespace {

constexpr std::size_t byteColumns = 4;
/// A type's name is cut to this length at the start of each row.
constexpr std::size_t longestRowName = 12;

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

std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
    std::vector<std::string> lines;
    forEachPart(text, ' ', [&](std::string_view word) {
        if (lines.empty() || lines.back().size() + word.size() >= columns)
            lines.emplace_back();
        appendItem(lines.back(), " ", word);
    });
    return lines;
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
        : map_(map), targets_(targets), digits_(map.rows.empty() ? 1 : std::to_string(map.rows.back().begin).size()) {
        for (const ByteMapSide& side : map.sides)
            nameColumns_ = std::max(nameColumns_, map.sides.size() > 1 ? columnsOf(rowNameOf(side)) + 1 : 0);
    }

    void appendTo(std::vector<TextLine>& lines) {
        const std::string indent(digits_ + 2, ' ');
        for (const ByteMapSide& side : map_.sides) {
            lines.push_back({{indent + headingOf(side), "heading"}});
            lines.push_back({{indent + factsOf(side), "note"}});
        }
        for (const std::string& line : wrapped(map_.verdict, nameColumns_ + rowBytes * byteColumns))
            lines.push_back({{indent, "ruler"}, {line, map_.isFaulty ? "mismatch" : "heading"}});
        lines.push_back({{indent + std::string(nameColumns_, ' ') + ruler(), "ruler"}});
        for (const ByteRow& row : map_.rows) {
            std::string offset = format("{:>{}}{} ", row.begin, digits_, row.isMerged() ? "…" : " ");
            for (const std::size_t side : sidesIn(row))
                lines.push_back(lineOf(row, side, std::exchange(offset, indent)));
        }
        for (std::string& note : footnotesOf(map_))
            lines.push_back({{std::move(note), "note"}});
    }

private:
    static std::string ruler() { return format("{1:<{0}}{2:<{0}}{3:<{0}}+12", 4 * byteColumns, "+0", "+4", "+8"); }

    /// Long names tend to differ at their ends.
    static std::string rowNameOf(const ByteMapSide& side) {
        const std::string_view name = nameOf(side);
        return name.size() <= longestRowName ? std::string(name)
                                             : format("…{}", name.substr(name.size() - longestRowName + 1));
    }

    TextLine lineOf(const ByteRow& row, std::size_t side, std::string start) {
        if (nameColumns_ > 0) {
            const std::string name = rowNameOf(map_.sides[side]);
            start += name + std::string(nameColumns_ - columnsOf(name), ' ');
        }
        TextLine line{{std::move(start), "ruler"}};
        std::string margin;
        std::uint64_t width = 0;
        for (const ByteCell& cell : row.cells[side]) {
            line.push_back(spanOf(cell, map_.sides[side].runs[cell.run], margin));
            width += cell.width;
        }
        line.push_back({"▏", "ruler"});
        if (!margin.empty())
            line.push_back({std::string((rowBytes - width) * byteColumns + 1, ' ') + margin, "note"});
        return line;
    }

    /// A name that does not fit in its cell goes in the margin.
    TextSpan spanOf(const ByteCell& cell, const ByteRun& run, std::string& margin) {
        const std::string_view sign = signOf(cell.mark);
        const std::size_t room = cell.width * byteColumns - 1 - columnsOf(sign);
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
        TextSpan span{format("▏{}{}{}", sign, name, repeated(fillOf(run.kind), room - columnsOf(name))),
                      nameOf(run.kind)};
        if (map_.isFaulty && cell.mark != CellMark::None)
            span.style = "mismatch";
        else if (run.kind == RunKind::Data || run.kind == RunKind::Folded)
            span.colour = cell.colour;
        if (run.member)
            span.target = targets_.indexOf(*run.member);
        return span;
    }

    const ByteMap& map_;
    ByteMapTargets& targets_;
    /// Of the highest offset.
    std::size_t digits_;
    /// For the name of the type in each row of a cast.
    std::size_t nameColumns_ = 0;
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
