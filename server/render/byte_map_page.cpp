#include "server/render/byte_map_page.hpp"

#include "analysis/support/format.hpp"
#include "server/render/layout_text.hpp"

#include <array>
#include <utility>

namespace glslayout {
namespace {

// Members are tints of whatever lies behind them. Padding, folds and overlaps differ in pattern, not only in colour.
constexpr std::string_view mapStyle = R"css(
section { margin: 1.2em 0 2em; --line: rgb(128 128 128 / .55); }
section table { width: 100%; max-width: 54em; min-width: 24em; table-layout: fixed; border-spacing: 2px;
  font-family: ui-monospace, Consolas, monospace; }
col.offset { width: 6ch; } .long col.offset { width: 12ch; } col.type { width: 12ch; }
th { font-weight: normal; text-align: left; padding: 0; }
th.heading { padding-bottom: .5em; vertical-align: top; font-family: system-ui, sans-serif; }
th.heading b { display: block; font-size: 1.2em; }
.ruler th, tbody th, td small, th.heading span { opacity: .75; font-size: .88em; }
.ruler th[colspan] { border-left: 1px solid var(--line); padding-left: .3em; }
tbody th { text-align: right; padding-right: .5em; }
td[class] { height: 2.5em; padding: 0 .35em; border: 1px solid var(--line); border-radius: 3px; line-height: 1.15; }
td[colspan="1"][class] { padding: 0; }
td small, td i, td b { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
td span { display: flex; flex-wrap: wrap; align-content: flex-end; height: 1.15em; overflow: hidden; }
td i { font-style: normal; opacity: .75; } td b { font-weight: inherit; flex: none; max-width: 100%; }
td.data { border-color: hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .3); }
td.folded { border: 1px dashed hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .1); }
td.padding { background: repeating-linear-gradient(135deg, rgb(128 128 128 / .38) 0 2px, transparent 2px 7px); }
td.overlap { border: 3px double #e5484d; font-weight: bold;
  background: repeating-linear-gradient(90deg, rgb(229 72 77 / .3) 0 3px, transparent 3px 7px); }
td.unknown { border-style: dotted; font-style: italic; }
td:is(.padding, .unknown, .folded) > * { text-align: center; justify-content: center; }
tr.merged td[class] { height: 3.4em; }
.c0 { --hue: 215; } .c1 { --hue: 35; } .c2 { --hue: 155; } .c3 { --hue: 295; }
.c4 { --hue: 185; } .c5 { --hue: 75; } .c6 { --hue: 258; } .c7 { --hue: 345; }
.faulty td:is(.differs, .first) { --hue: 358; }
td.first { border-width: 3px; font-weight: bold; }
td em { float: left; margin-right: .25em; font-style: normal; font-weight: bold; }
tbody th.type { text-align: left; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
tr.gap { height: .5em; }
section p { margin-left: 6ch; }
section p.verdict { max-width: 52em; margin: 0 0 1em; padding: .5em .8em; overflow-wrap: anywhere;
  border-left: 4px solid hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .14); --hue: 155; }
section.faulty p.verdict { --hue: 358; }
section { print-color-adjust: exact; }
)css";

constexpr std::string_view pageStyle = R"css(
:root { color-scheme: light dark; font: 14px system-ui, sans-serif; }
body { margin: 2em; }
h1 { font-size: 1.4em; border-bottom: 1px solid gray; }
)css";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char character : text) {
        if (std::string_view("<>&\"'").find(character) != std::string_view::npos)
            append(html, "&#{};", static_cast<int>(character));
        else
            html += character;
    }
    return html;
}

/// Prose with code between backticks.
std::string withCode(std::string_view text) {
    std::string html;
    bool isCode = false;
    for (const char character : escaped(text)) {
        if (character == '`')
            html += std::exchange(isCode, !isCode) ? "</code>" : "<code>";
        else
            html += character;
    }
    return isCode ? html + "</code>" : html;
}

std::string tooltipOf(const ByteRun& run) {
    const std::string bytes = run.end == endless ? format("from byte {} on", run.begin)
                                                 : format("offset {} · size {}", run.begin, run.end - run.begin);
    return format("{}{}{} · {}", run.path.empty() ? nameOf(run.kind) : run.path, run.detail.empty() ? "" : " · ",
                  run.detail, bytes);
}

void appendCell(std::string& html, const ByteCell& cell, const ByteRun& run, ByteMapTargets& targets) {
    constexpr std::array markClasses{"", " differs", " first"};
    append(html, R"(<td colspan="{}" class="{} c{}{}" title="{}")", cell.width, nameOf(run.kind), cell.colour,
           markClasses[static_cast<std::size_t>(cell.mark)], escaped(tooltipOf(run)));
    if (run.member)
        append(html, R"( data-target="{}")", targets.indexOf(*run.member));
    html += '>';
    if (cell.mark != CellMark::None)
        append(html, "<em>{}</em>", signOf(cell.mark));
    if (isLabelled(cell, run)) {
        const bool isNarrowHole = run.kind == RunKind::Padding && cell.width < 4;
        const std::string label = isNarrowHole ? std::to_string(run.end - run.begin) : labelOf(run);
        // Where room is short, the path gives way to the member's own name.
        const std::size_t ownName = run.kind == RunKind::Data ? label.rfind('.') + 1 : 0;
        append(html, "<span><i>{}</i><b>{}</b></span>", escaped(label.substr(0, ownName)),
               escaped(label.substr(ownName)));
        if (!run.detail.empty())
            append(html, "<small>{}</small>",
                   run.kind == RunKind::Data && cell.isContinued ? "continued" : escaped(run.detail));
    }
    html += "</td>";
}

void appendRow(std::string& html, const ByteMap& map, const ByteRow& row, ByteMapTargets& targets) {
    const bool isCast = map.sides.size() > 1;
    const std::vector<std::size_t> sides = sidesIn(row);
    for (const std::size_t side : sides) {
        html += row.isMerged() ? R"(<tr class="merged">)" : "<tr>";
        if (side == sides.front())
            append(html, R"(<th scope="row" rowspan="{}">{}{}</th>)", sides.size(), row.begin,
                   row.isMerged() ? "<br>⋮" : "");
        if (isCast)
            append(html, R"(<th class="type" title="{0}">{0}</th>)", escaped(nameOf(map.sides[side])));
        for (const ByteCell& cell : row.cells[side])
            appendCell(html, cell, map.sides[side].runs[cell.run], targets);
        html += "</tr>\n";
    }
    if (isCast)
        html += R"(<tr class="gap"></tr>)";
}

void appendHead(std::string& html, const ByteMap& map) {
    const bool isCast = map.sides.size() > 1;
    append(html, R"(<colgroup><col class="offset">{}<col span="{}"></colgroup><thead>)",
           isCast ? R"(<col class="type">)" : "", rowBytes);
    for (const ByteMapSide& side : map.sides) {
        append(html, R"(<tr><th></th><th class="heading" colspan="{}"><b>{}</b><span>{}</span></th></tr>)",
               rowBytes + (isCast ? 1 : 0), escaped(headingOf(side)), escaped(factsOf(side)));
    }
    append(html, R"(<tr class="ruler"><th></th>{})", isCast ? "<th></th>" : "");
    for (std::uint64_t byte = 0; byte < rowBytes; byte += 4)
        append(html, R"(<th colspan="4">+{}</th>)", byte);
    html += "</tr></thead>";
}

} // namespace

std::string_view byteMapStyle() {
    return mapStyle;
}

std::string byteMapHtml(const std::vector<ByteMap>& maps, ByteMapTargets& targets) {
    constexpr std::uint64_t firstLongOffset = 100'000;
    std::string html;
    for (const ByteMap& map : maps) {
        const bool hasLongOffsets = !map.rows.empty() && map.rows.back().begin >= firstLongOffset;
        html += map.isFaulty ? R"(<section class="faulty">)" : "<section>";
        if (!map.verdict.empty())
            append(html, R"(<p class="verdict">{}</p>)", withCode(map.verdict));
        html += hasLongOffsets ? R"(<table class="long">)" : "<table>";
        appendHead(html, map);
        html += "<tbody>\n";
        for (const ByteRow& row : map.rows)
            appendRow(html, map, row, targets);
        html += "</tbody></table>\n";
        for (const std::string& note : footnotesOf(map))
            append(html, "<p>{}</p>\n", withCode(note));
        html += "</section>\n";
    }
    return html;
}

std::string byteMapChapter(std::string_view file, const std::vector<ByteMap>& maps) {
    ByteMapTargets targets;
    return format("<h1>{}</h1>\n{}", escaped(file),
                  maps.empty() ? "<p>No blocks or structs.</p>\n" : byteMapHtml(maps, targets));
}

std::string byteMapPage(std::string_view chapters) {
    return format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Byte maps</title>
<style>{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                  pageStyle, mapStyle, chapters);
}

} // namespace glslayout
