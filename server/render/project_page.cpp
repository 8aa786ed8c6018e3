#include "server/render/project_page.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/queries/packing_text.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/byte_map_page.hpp"

#include <algorithm>
#include <map>

namespace glslayout {
namespace {

/// A longer list of users is written once, at the end, since the types of a header all have the same.
constexpr std::size_t mostUsersInPlace = 3;

constexpr std::string_view runtimeArrayMark =
    R"( <abbr title="Its size and waste count one element of its runtime array">[]</abbr>)";

constexpr std::string_view pageStyle = R"css(
:root { color-scheme: light dark; font: 14px system-ui, sans-serif; --rule: 1px solid rgb(128 128 128 / .3); }
body { max-width: 88em; margin: 0 auto; padding: 0 1em 2em; }
header { position: sticky; top: 0; z-index: 1; display: flex; gap: 1em; align-items: center; padding: .6em 0;
  background: Canvas; border-bottom: var(--rule); white-space: nowrap; }
header input { flex: 1; min-width: 4em; font: inherit; padding: .3em .5em; }
nav { max-height: 75vh; overflow: auto; border-bottom: var(--rule); }
nav table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
nav thead th { position: sticky; top: 0; background: Canvas; }
nav :is(th, td) { padding: .25em .6em; border-bottom: var(--rule); white-space: nowrap; }
nav :is(th, td):nth-child(n+4):nth-child(-n+7) { text-align: right; }
nav td:last-child { min-width: 16em; white-space: normal; overflow-wrap: anywhere; }
nav button { all: unset; outline: revert; cursor: pointer; font-weight: bold; }
[aria-sort=ascending] button::after { content: " ▲"; } [aria-sort=descending] button::after { content: " ▼"; }
tr.comparison td:nth-child(n+3), .origin { color: color-mix(in srgb, CanvasText 65%, Canvas); }
h1 { font-size: 1.3em; margin-top: 1.6em; border-bottom: 1px solid gray; overflow-wrap: anywhere; }
[id] { scroll-margin-top: 4em; }
article { margin-bottom: 2.4em; } article section { margin-bottom: .4em; }
.origin { margin: 0 0 0 3em; font-size: .92em; overflow-wrap: anywhere; }
aside ul { columns: 28em; overflow-wrap: anywhere; }
[hidden], main > div:not(:has(article:not([hidden]))) { display: none; }
@media print { header { display: none; } nav { max-height: none; } }
)css";

// The page's policy lets only this script run, by its hash. After a change, a browser's console prints the new one.
constexpr std::string_view scriptHash = "sha256-fyxqifeyPkQEZVpjhyDCg6hI1962gftqVBofJ29704Y=";
constexpr std::string_view script = R"js(
const index = document.querySelector('nav tbody'), filter = document.querySelector('input');
const linked = (link) => document.getElementById(link.hash.slice(1));
const textOf = (parts) => parts.map((part) => part.textContent).join(' ').toLowerCase();
const entries = [...index.rows].map((row) => {
  const article = linked(row.querySelector('a')), origin = article.querySelector('.origin');
  const facts = textOf([...row.cells].filter((cell) => !cell.dataset.key));
  return { row, article, facts, files: textOf([origin, ...[...origin.querySelectorAll('a')].map(linked)]) };
});
filter.addEventListener('input', () => {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const { row, article, facts, files } of entries)
    row.hidden = article.hidden = !words.every((word) => (/[./]/.test(word) ? files : facts).includes(word));
  document.querySelector('output').value = `${entries.filter(({ row }) => !row.hidden).length} of ${entries.length}`;
  scrollTo(0, 0);
});
const heads = [...document.querySelectorAll('nav th')];
heads.forEach((head, column) => head.addEventListener('click', () => {
  const isNumber = 'key' in index.rows[0].cells[column].dataset;
  const descends = head.hasAttribute('aria-sort') ? head.getAttribute('aria-sort') === 'ascending' : isNumber;
  for (const other of heads) other.removeAttribute('aria-sort');
  head.setAttribute('aria-sort', descends ? 'descending' : 'ascending');
  const compare = (a, b) => isNumber ? a.dataset.key - b.dataset.key
    : a.textContent.localeCompare(b.textContent, 'en', { numeric: true });
  const rows = entries.map(({ row }) => row);
  for (const row of rows.sort((a, b) => (descends ? -1 : 1) * compare(a.cells[column], b.cells[column]))) index.append(row);
}));
)js";

Bytes sum(Bytes a, Bytes b) {
    return a && b ? Bytes(*a + *b) : std::nullopt;
}

std::string htmlOf(const SourceLine& place) {
    return format("{}:{}", escapeHtml(place.file), place.line);
}

class PageWriter {
public:
    void add(const PageEntry& entry) {
        const std::size_t namesakes = ++nameCounts_[entry.name];
        const std::string anchor = escapeHtml(namesakes == 1 ? entry.name : format("{}-{}", entry.name, namesakes));
        addToIndex(entry, anchor);
        if (const std::string& file = entry.declarations.begin()->file; chapters_.empty() || file != file_) {
            append(chapters_, "{}<div><h1>{}</h1>\n", chapters_.empty() ? "" : "</div>", escapeHtml(file));
            file_ = file;
        }
        append(chapters_, "<article id=\"{}\">{}<p class=\"origin\">{}</p></article>\n", anchor, entry.drawing,
               originOf(entry));
    }

    std::string body(std::size_t count) const {
        if (count == 0)
            return "<p>No blocks or structs.</p>\n";
        std::string heads;
        for (const char* title : {"Name", "Kind", "Packing", "Size", "Wasted", "Wasted %", "Shaders", "Declared at"})
            append(heads, "<th><button>{}</button></th>", title);
        return format(R"(<header><a href="#">Index</a>
<input type="search" aria-label="Filter" placeholder="Filter by name, kind, packing or file, such as: std140 cull.comp" autocomplete="off">
<output>{}</output></header>
<nav><table><thead><tr>{}</tr></thead><tbody>
{}</tbody></table></nav>
<main>{}</div></main>
{}<script type="module">{}</script>
)",
                      counted(count, "layout"), heads, index_, chapters_, userLists_, script);
    }

private:
    /// What is unknown, or only for comparison, sorts below every real number.
    void addNumber(const PageEntry& entry, Bytes number, std::string_view unit = "") {
        append(index_, R"(<td data-key="{}">{}</td>)", number && !entry.isForComparison ? format("{}", *number) : "-1",
               number ? format("{}{}", *number, unit) : "?");
    }

    void addToIndex(const PageEntry& entry, std::string_view anchor) {
        append(index_, R"(<tr{}><td><a href="#{}">{}</a>{}</td><td>{}</td><td>{}{}</td>)",
               entry.isForComparison ? R"( class="comparison")" : "", anchor, escapeHtml(entry.name),
               entry.hasRuntimeArray ? runtimeArrayMark : "", entry.kind, entry.packing,
               entry.isForComparison ? ", in no block" : "");
        addNumber(entry, entry.size);
        addNumber(entry, entry.wasted);
        const std::uint64_t size = entry.size.value_or(0);
        addNumber(entry, entry.wasted && size > 0 ? Bytes((*entry.wasted * 100 + size / 2) / size) : std::nullopt, "%");
        addNumber(entry, entry.users.size());
        const std::size_t copies = entry.declarations.size() - 1;
        append(index_, "<td>{}{}</td></tr>\n", htmlOf(*entry.declarations.begin()),
               copies > 0 ? format(" and {} more", copies) : "");
    }

    std::string originOf(const PageEntry& entry) {
        std::string places;
        std::set<std::string> files;
        for (const SourceLine& declaration : entry.declarations) {
            appendItem(places, ", ", htmlOf(declaration));
            files.insert(declaration.file);
        }
        if (entry.isForComparison)
            return format("Declared at {}. No block here holds it, so this packing is only for comparison.", places);
        if (entry.users.empty() || entry.users == files)
            return format("Declared at {}.", places);
        return format("Declared at {}. Part of {}.", places, namesOrLink(entry.users));
    }

    std::string namesOrLink(const std::set<std::string>& users) {
        std::string names;
        if (users.size() <= mostUsersInPlace) {
            for (const std::string& user : users)
                appendItem(names, ", ", escapeHtml(user));
            return names;
        }
        const auto [list, isNew] = listNumbers_.try_emplace(users, listNumbers_.size() + 1);
        if (isNew) {
            for (const std::string& user : users)
                append(names, "<li>{}</li>\n", escapeHtml(user));
            append(userLists_, "<aside id=\"group.{0}\"><h1>Group {0}</h1><ul>\n{1}</ul></aside>\n", list->second,
                   names);
        }
        return format(R"(<a href="#group.{0}">the {1} shaders of group {0}</a>)", list->second, users.size());
    }

    std::string index_;
    std::string chapters_;
    std::string userLists_;
    /// Of the last chapter.
    std::string file_;
    std::map<std::string, std::size_t> nameCounts_;
    std::map<std::set<std::string>, std::size_t> listNumbers_;
};

} // namespace

PageEntry pageEntryOf(const RecordLayout& layout, std::string_view drawing) {
    const MemberLayout* array = layout.runtimeArray();
    return {.name = std::string(layout.record->name),
            .kind = nameOf(layout.record->recordKind),
            .packing = packingLabel(layout),
            .size = sum(layout.size, array ? array->stride : 0),
            .wasted = sum(wastedBytes(layout), array ? wastedPerElement(*array) : 0),
            .hasRuntimeArray = array != nullptr,
            .drawing = drawing};
}

std::string projectPage(std::vector<const PageEntry*> entries) {
    std::ranges::sort(entries, {}, [](const PageEntry* entry) {
        return std::tie(*entry->declarations.begin(), entry->name, entry->packing, entry->drawing);
    });
    PageWriter writer;
    for (const PageEntry* entry : entries)
        writer.add(*entry);
    return format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '{}'">
<title>Byte maps</title>
<style>{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                  scriptHash, byteMapStyle(), pageStyle, writer.body(entries.size()));
}

} // namespace glslayout
