#include "server/render/byte_map_page.hpp"

#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/layout_text.hpp"

#include <array>
#include <utility>

namespace glslayout {
namespace {

// Members are tints of whatever lies behind them. Padding, folds and overlaps differ in pattern, not only in colour.
// No name is cut short: it wraps, and in a small cell that has less than the N columns of its class `nN`, it stands on
// end, as in a diagram of a register.
constexpr std::string_view mapStyle = R"css(
section { container: map / inline-size; margin: 1.2em 0 2em; --line: rgb(128 128 128 / .55); print-color-adjust: exact; }
section table { width: 100%; max-width: 68em; min-width: 20em; table-layout: fixed; border-spacing: 2px;
  font-family: ui-monospace, Consolas, monospace; overflow-wrap: anywhere; }
col.offset { width: 5ch; } .long col.offset { width: 10ch; } col.type { width: 12ch; }
th { font-weight: normal; text-align: left; padding: 0; }
th.heading { padding-bottom: .5em; vertical-align: top; font-family: system-ui, sans-serif; }
th.heading b { display: block; font-size: 1.2em; }
.ruler th, section tbody th, td small, th.heading span, .owners td { opacity: .75; font-size: .88em; }
.ruler th[colspan] { border-left: 1px solid var(--line); padding-left: .3em; }
section tbody th { text-align: right; padding-right: .5em; white-space: nowrap; }
td[title] { height: 2.3em; padding: .1em .25em; border: 1px solid var(--line); border-radius: 3px; line-height: 1.15; }
td small { display: block; line-height: 1.35; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.owners td { padding: .35em .3em 0; vertical-align: bottom; line-height: 1.15; }
.owners td:not(:empty) { border-left: 2px solid; font-weight: bold; }
section td:has(div) { padding-inline: 0; }
td div { container: cell / inline-size; }
td div span { display: block; box-sizing: border-box; width: fit-content; max-width: 100%; padding-inline: .2em; }
@container cell (width < 2.7ch) { .n2 { writing-mode: vertical-rl; white-space: nowrap; margin: auto; line-height: 1; } }
@container cell (width < 4.7ch) { .n4 { writing-mode: vertical-rl; white-space: nowrap; margin: auto; line-height: 1; } }
@container cell (width < 6.7ch) { .n6 { writing-mode: vertical-rl; white-space: nowrap; margin: auto; line-height: 1; } }
@container cell (width < 8.7ch) { .n8 { writing-mode: vertical-rl; white-space: nowrap; margin: auto; line-height: 1; } }
@container cell (width < 3.5ch) { td small { display: none; } }
td.data { border-color: hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .3); }
td.folded { border: 1px dashed hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .1); }
td.folded small { white-space: inherit; }
td.padding { background: repeating-linear-gradient(135deg, rgb(128 128 128 / .38) 0 2px, transparent 2px 7px); }
td.overlap { border: 3px double #e5484d; font-weight: bold;
  background: repeating-linear-gradient(90deg, rgb(229 72 77 / .3) 0 3px, transparent 3px 7px); }
td.unknown { border-style: dotted; font-style: italic; }
td:is(.padding, .unknown, .folded) { text-align: center; }
tr.merged td[title] { height: 3.4em; }
.c0 { --hue: 215; } .c1 { --hue: 35; } .c2 { --hue: 155; } .c3 { --hue: 295; }
.c4 { --hue: 185; } .c5 { --hue: 75; } .c6 { --hue: 258; } .c7 { --hue: 345; }
.faulty td:is(.differs, .first) { --hue: 358; }
td.first { box-shadow: inset 0 0 0 2px hsl(var(--hue) 65% 50%); font-weight: bold; }
td.asked { outline: 2px solid; }
td em { margin-inline-end: .25em; font-style: normal; font-weight: bold; }
section th.type { text-align: left; padding: 0; }
th.type span { display: block; overflow: hidden; text-overflow: ellipsis; }
tr.gap { height: .5em; }
section p { margin-left: 5ch; overflow-wrap: anywhere; }
section p.verdict, td.answer { padding: .5em .8em; font-family: system-ui, sans-serif; }
section p.verdict { max-width: 66em; margin: 0 0 1em; --hue: 155;
  border-left: 4px solid hsl(var(--hue) 65% 50%); background: hsl(var(--hue) 75% 52% / .14); }
section.faulty p.verdict { --hue: 358; }
td.answer { border-left: 4px solid; background: rgb(128 128 128 / .2); }
@container map (width < 44em) {
  section table { border-spacing: 1px; }
  col.offset { width: 4ch; } .long col.offset { width: 9ch; } col.type { width: 1.1em; }
  section tbody th { padding-right: .2em; }
  th.type span { writing-mode: vertical-rl; max-height: 8ch; }
}
@container map (width < 32em) { section tbody { font-size: .84em; } td[title] { padding-inline: .15em; } }
)css";

/// Prose with code between backticks.
std::string withCode(std::string_view text) {
    std::string html;
    bool isCode = false;
    for (const char character : escapeHtml(text)) {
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

/// Splits `vertexCount`, `cone_axis` and `a[2].b` where a line may break.
std::vector<std::string_view> wordsOf(std::string_view label) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t i = 1; i < label.size(); ++i) {
        const char before = label[i - 1];
        if (before == '_' || before == '.' || before == ' ' || label[i] == '[' ||
            (isUpper(label[i]) && !isUpper(before))) {
            words.push_back(label.substr(start, i - start));
            start = i;
        }
    }
    words.push_back(label.substr(start));
    return words;
}

/// The content of a cell that is `width` bytes wide, where `before` and `after` are markup around the label.
std::string fitted(std::string_view label, std::uint32_t width, std::string_view before = {},
                   std::string_view after = {}) {
    constexpr std::size_t leastColumnsPerByte = 2;
    constexpr std::size_t mostLines = 3;
    const bool mayWrap = label.size() > width * leastColumnsPerByte;
    std::string html;
    std::size_t columns = label.size() / mostLines;
    for (const std::string_view word : wordsOf(label)) {
        appendItem(html, mayWrap && !html.ends_with(' ') ? "<wbr>" : "", escapeHtml(word));
        columns = std::max(columns, word.size());
    }
    html = format("{}{}{}", before, html, after);
    if (width >= wordBytes)
        return html;
    const std::uint64_t need = columns < 2 ? 0 : std::min(roundUp(columns, 2), wordBytes * leastColumnsPerByte);
    return format(R"(<div><span class="n{}">{}</span></div>)", need, html);
}

std::string contentOf(const ByteCell& cell, const ByteRun& run) {
    std::string sign = cell.mark == CellMark::None ? "" : format("<em>{}</em>", signOf(cell.mark));
    if (!isLabelled(cell, run))
        return sign;
    if (run.kind == RunKind::Padding && cell.width < wordBytes)
        return std::to_string(run.end - run.begin);
    const bool isData = run.kind == RunKind::Data;
    const std::string detail = isData && cell.isContinued ? "continued" : escapeHtml(run.detail);
    return fitted(labelOf(run).substr(isData ? run.path.rfind('.') + 1 : 0), cell.width, sign,
                  detail.empty() ? "" : format("<small>{}</small>", detail));
}

/// Writes the rows of one map.
class RowWriter {
public:
    RowWriter(std::string& html, const ByteMap& map, ByteMapTargets* targets)
        : html_(html), map_(map), targets_(targets), owners_(map.sides.size()) {}

    void write(const ByteRow& row) {
        std::string offset = format("{}{}", row.begin, row.isMerged() ? "<br>⋮" : "");
        for (const std::size_t side : sidesIn(row)) {
            writeOwners(row, side);
            append(html_, "<tr{}><th>{}</th>", row.isMerged() ? R"( class="merged")" : "", std::exchange(offset, ""));
            if (hasSides())
                append(html_, R"(<th class="type" title="{0}"><span>{0}</span></th>)",
                       escapeHtml(nameOf(map_.sides[side])));
            for (const ByteCell& cell : row.cells[side])
                writeCell(row, cell, map_.sides[side].runs[cell.run]);
            html_ += "</tr>\n";
        }
        for (const ByteAnswer& answer : answersBelow(row, map_)) {
            append(html_, R"(<tr>{}<td colspan="{}" class="answer"{}>{}</td></tr>)", margin(), rowBytes,
                   targetOf(answer.member), withCode(answer.text));
        }
        if (hasSides())
            html_ += R"(<tr class="gap"></tr>)";
    }

private:
    bool hasSides() const { return map_.sides.size() > 1; }
    std::string_view margin() const { return hasSides() ? R"(<th colspan="2"></th>)" : "<th></th>"; }

    std::string targetOf(const Member* member) {
        return member && targets_ ? format(R"( data-target="{}")", targets_->indexOf(*member)) : "";
    }

    /// A cell has only its member's own name. Wherever the struct that members belong to changes, a line names it.
    void writeOwners(const ByteRow& row, std::size_t side) {
        struct Stretch {
            std::string_view owner;
            std::uint32_t width = 0;
        };
        std::vector<Stretch> stretches(1);
        for (const ByteCell& cell : row.cells[side]) {
            const ByteRun& run = map_.sides[side].runs[cell.run];
            if (run.kind == RunKind::Data && std::exchange(owners_[side], ownerOf(run)) != ownerOf(run))
                stretches.push_back({ownerOf(run).empty() ? nameOf(map_.sides[side]) : ownerOf(run)});
            stretches.back().width += cell.width;
        }
        if (stretches.size() == 1)
            return;
        append(html_, R"(<tr class="owners">{})", margin());
        for (const auto& [owner, width] : stretches) {
            if (width > 0)
                append(html_, R"(<td colspan="{}">{}</td>)", width, owner.empty() ? "" : fitted(owner, width));
        }
        html_ += "</tr>\n";
    }

    void writeCell(const ByteRow& row, const ByteCell& cell, const ByteRun& run) {
        constexpr std::array markClasses{"", " differs", " first"};
        const Bytes asked = map_.askedByte;
        const bool isAsked = asked && row.holds(*asked) && run.begin <= *asked && *asked < run.end;
        append(html_, R"(<td colspan="{}" class="{} c{}{}{}" title="{}"{}>{}</td>)", cell.width, nameOf(run.kind),
               cell.colour, isAsked ? " asked" : "", markClasses[static_cast<std::size_t>(cell.mark)],
               escapeHtml(tooltipOf(run)), targetOf(run.member), contentOf(cell, run));
    }

    std::string& html_;
    const ByteMap& map_;
    ByteMapTargets* targets_;
    /// For each side, that of its last member.
    std::vector<std::string_view> owners_;
};

void appendHead(std::string& html, const ByteMap& map) {
    const bool isCast = map.sides.size() > 1;
    append(html, R"(<colgroup><col class="offset">{}<col span="{}"></colgroup><thead>)",
           isCast ? R"(<col class="type">)" : "", rowBytes);
    for (const ByteMapSide& side : map.sides) {
        append(html, R"(<tr><th></th><th class="heading" colspan="{}"><b>{}</b><span>{}</span></th></tr>)",
               rowBytes + (isCast ? 1 : 0), escapeHtml(headingOf(side)), escapeHtml(factsOf(side)));
    }
    append(html, R"(<tr class="ruler"><th></th>{})", isCast ? "<th></th>" : "");
    for (std::uint64_t byte = 0; byte < rowBytes; byte += 4)
        append(html, R"(<th colspan="4">+{}</th>)", byte);
    html += "</tr></thead>";
}

void appendMap(std::string& html, const ByteMap& map, ByteMapTargets* targets) {
    constexpr std::uint64_t firstLongOffset = 10'000;
    const bool hasLongOffsets = !map.rows.empty() && map.rows.back().begin >= firstLongOffset;
    html += map.isFaulty ? R"(<section class="faulty">)" : "<section>";
    if (!map.verdict.empty())
        append(html, R"(<p class="verdict">{}</p>)", withCode(map.verdict));
    html += hasLongOffsets ? R"(<table class="long">)" : "<table>";
    appendHead(html, map);
    html += "<tbody>\n";
    RowWriter rows(html, map, targets);
    for (const ByteRow& row : map.rows)
        rows.write(row);
    html += "</tbody></table>\n";
    for (const std::string& note : footnotesOf(map))
        append(html, "<p>{}</p>\n", withCode(note));
    html += "</section>\n";
}

} // namespace

std::string_view byteMapStyle() {
    return mapStyle;
}

std::string byteMapHtml(const std::vector<ByteMap>& maps, ByteMapTargets& targets) {
    std::string html;
    for (const ByteMap& map : maps)
        appendMap(html, map, &targets);
    return html;
}

std::string byteMapHtml(const ByteMap& map) {
    std::string html;
    appendMap(html, map, nullptr);
    return html;
}

std::string escapeHtml(std::string_view text) {
    std::string html;
    for (const char character : text) {
        if (std::string_view("<>&\"'").find(character) != std::string_view::npos)
            append(html, "&#{};", static_cast<int>(character));
        else
            html += character;
    }
    return html;
}

} // namespace glslayout
