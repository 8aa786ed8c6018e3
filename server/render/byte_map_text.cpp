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

/// Ways to name a run, from the fullest to the shortest that still says what it is. The start of a path can be left
/// out only where the `previous` one has the same.
std::vector<std::string> namesOf(const ByteRun& run, std::string_view previous) {
    const std::string label = labelOf(run);
    std::vector<std::string> names{run.detail.empty() ? label : format("{}  {}", label, run.detail), label};
    if (run.kind == RunKind::Padding)
        names.insert(names.end(), {std::to_string(run.end - run.begin), ""});
    else if (run.kind == RunKind::Unknown)
        names.emplace_back();
    for (const char separator : {'.', '['}) {
        const std::size_t last = label.rfind(separator);
        if (run.kind == RunKind::Data && last != std::string::npos && previous.rfind(separator) == last &&
            previous.starts_with(label.substr(0, last)))
            names.push_back(label.substr(last));
    }
    return names;
}

class TextMap {
public:
    TextMap(const ByteMap& map, ByteMapTargets& targets)
        : map_(map), targets_(targets), digits_(map.rows.empty() ? 1 : std::to_string(map.rows.back().begin).size()),
          previousPaths_(map.sides.size()) {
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
        lines.push_back({{margin() + ruler(), "ruler"}});
        for (const ByteRow& row : map_.rows) {
            std::string offset = format("{:>{}}{} ", row.begin, digits_, row.isMerged() ? "…" : " ");
            for (const std::size_t side : sidesIn(row))
                appendRow(lines, row, side, std::exchange(offset, indent));
            appendAnswers(lines, row);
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

    /// As wide as all that is ahead of a row's first cell.
    std::string margin() const { return repeated(" ", digits_ + 2 + nameColumns_); }

    /// A cell with no room for its name shows its place on the ruler, and a line below the row has the name.
    void appendRow(std::vector<TextLine>& lines, const ByteRow& row, std::size_t side, std::string start) {
        if (nameColumns_ > 0) {
            const std::string name = rowNameOf(map_.sides[side]);
            start += name + std::string(nameColumns_ - columnsOf(name), ' ');
        }
        TextLine line{{std::move(start), "ruler"}};
        std::vector<TextLine> legend;
        std::uint64_t place = 0;
        for (const ByteCell& cell : row.cells[side]) {
            const ByteRun& run = map_.sides[side].runs[cell.run];
            const std::string_view sign = signOf(cell.mark);
            const std::size_t room = cell.width * byteColumns - 1 - columnsOf(sign);
            const std::vector<std::string> names =
                isLabelled(cell, run) ? namesOf(run, previousPaths_[side]) : std::vector<std::string>{""};
            const auto fitting = std::ranges::find_if(names, [&](const auto& each) { return columnsOf(each) <= room; });
            std::string name = fitting != names.end() ? *fitting : format("+{}", place);
            if (fitting == names.end()) {
                legend.push_back({{margin() + ' ', "ruler"},
                                  spanOf(format("{:<3}", name), cell, run),
                                  {format(" {}{}", sign, names.front()), "legend", {}, targetOf(run.member)}});
                name.erase(0, name.size() > room ? 1 : 0);
            }
            if (!name.empty() && columnsOf(name) < room)
                name += ' ';
            const std::string fill = repeated(fillOf(run.kind), room - columnsOf(name));
            line.push_back(spanOf(format("▏{}{}{}", sign, name, fill), cell, run));
            if (run.kind == RunKind::Data)
                previousPaths_[side] = run.path;
            place += cell.width;
        }
        line.push_back({"▏", "ruler"});
        lines.push_back(std::move(line));
        std::ranges::move(legend, std::back_inserter(lines));
    }

    void appendAnswers(std::vector<TextLine>& lines, const ByteRow& row) {
        if (map_.askedByte && row.holds(*map_.askedByte) && !row.isMerged())
            lines.push_back({{margin() + repeated(" ", *map_.askedByte % rowBytes * byteColumns + 1) + "^^^", "note"}});
        for (const ByteAnswer& answer : answersBelow(row, map_)) {
            for (std::string& line : wrapped(answer.text, rowBytes * byteColumns))
                lines.push_back({{margin() + ' ', "ruler"}, {std::move(line), "answer", {}, targetOf(answer.member)}});
        }
    }

    TextSpan spanOf(std::string text, const ByteCell& cell, const ByteRun& run) {
        TextSpan span{std::move(text), nameOf(run.kind), {}, targetOf(run.member)};
        if (map_.isFaulty && cell.mark != CellMark::None)
            span.style = "mismatch";
        else if (run.kind == RunKind::Data || run.kind == RunKind::Folded)
            span.colour = cell.colour;
        return span;
    }

    std::optional<std::size_t> targetOf(const Member* member) {
        return member ? std::optional(targets_.indexOf(*member)) : std::nullopt;
    }

    const ByteMap& map_;
    ByteMapTargets& targets_;
    /// Of the highest offset.
    std::size_t digits_;
    /// For the name of the type in each row of a cast.
    std::size_t nameColumns_ = 0;
    /// For each side, the path of the last member that was named.
    std::vector<std::string_view> previousPaths_;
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
