#include "server/render/changes_text.hpp"

#include "analysis/queries/packing_text.hpp"
#include "analysis/support/wording.hpp"
#include "server/render/page.hpp"
#include "server/render/twin_text.hpp"

#include <algorithm>

// Each line is worded once, with code between backticks. `Page` makes plain text or safe Markdown of it.

namespace glslayout {
namespace {

/// Within a code span, nothing becomes a link or mentions a user.
std::string code(std::string text) {
    std::ranges::replace(text, '`', '\'');
    return format("`{}`", text);
}

std::string listOf(std::span<const std::string> items) {
    constexpr std::size_t listed = 4;
    const std::size_t count = items.size() > listed ? listed - 1 : items.size();
    std::string text;
    for (const std::string& item : items.first(count))
        appendItem(text, ", ", item);
    return count < items.size() ? format("{} and {} more", text, items.size() - count) : text;
}

std::string describeValue(const ChangedFact::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return code(*text);
    const auto* number = std::get_if<std::uint64_t>(&value);
    return number ? std::to_string(*number) : "?";
}

/// What is only on one side needs no arrow.
std::string describeFacts(std::span<const ChangedFact> facts, bool isOnOneSide) {
    std::string text;
    for (const auto& [what, before, after] : facts) {
        appendItem(text, ", ",
                   isOnOneSide ? format("{} {}", what, describeValue(std::max(before, after)))
                               : format("{} {} → {}", what, describeValue(before), describeValue(after)));
    }
    return text;
}

/// The verb, the declaration and the facts.
std::array<std::string, 3> cellsOf(const MemberChange& member) {
    const std::size_t brackets = std::min(member.type.find('['), member.type.size());
    return {std::string(nameOf(member.kind)),
            code(format("{} {}{}", member.type.substr(0, brackets), member.name, member.type.substr(brackets))),
            describeFacts(member.facts, member.kind <= MemberChange::Kind::Removed)};
}

std::string headingOf(const LayoutChange& change, const ChangeReport& report) {
    std::vector<std::string> places;
    places.reserve(change.layouts.size());
    for (const auto& [file, line] : placesOf(change, report))
        places.push_back(code(format("{}:{}", file, line)));
    const ListedLayout& layout = change.layout();
    std::string text = format("{} {} {}", nameOf(change.kind), nameOf(layout.kind), code(layout.name()));
    appendFact(text, listOf(packingsOf(change)));
    if (!change.facts.empty())
        appendFact(text, describeFacts(change.facts, change.kind >= LayoutChange::Kind::Added));
    appendFact(text, listOf(places));
    return text;
}

std::vector<std::string> notesOn(const LayoutChange& change, std::span<const Twin* const> hosts,
                                 const ChangeReport& report) {
    std::vector<std::string> notes;
    if (change.causeBefore == change.causeAfter && !change.causeAfter.empty()) {
        notes.push_back(format("It was edited, and its layout is unknown on both sides: {}.", change.causeAfter));
    } else {
        if (!change.causeBefore.empty())
            notes.push_back(format("Its layout was unknown at {}: {}.", code(report.revision), change.causeBefore));
        if (!change.causeAfter.empty())
            notes.push_back(format("Its layout is unknown now: {}.", change.causeAfter));
    }
    if (change.dependsOnReader) {
        std::vector<std::string> readers;
        readers.reserve(change.readers.size());
        for (const auto& [path, variant] : change.readers)
            readers.push_back(code(report.nameOfFile(path)) + (variant.empty() ? "" : " as " + code(variant)));
        notes.push_back(format("This holds only for {}.", listOf(readers)));
    }
    for (const Twin* twin : hosts) {
        if (std::string sentence = sentenceAboutHost(*twin); std::ranges::count(notes, sentence) == 0)
            notes.push_back(std::move(sentence));
    }
    return notes;
}

std::string summaryOf(const ChangeReport& report) {
    using enum LayoutChange::Kind;
    std::string counts;
    const auto addCount = [&](std::size_t count, std::string_view words) {
        if (count > 0)
            appendItem(counts, ", ", format("{} {}", count, words));
    };
    for (const LayoutChange::Kind kind : {Changed, Unknown, Added, Removed})
        addCount(static_cast<std::size_t>(std::ranges::count(report.changes, kind, &LayoutChange::kind)), nameOf(kind));
    addCount(report.notCompared.size(), "not compared");
    if (counts.empty())
        counts = "no change";
    addCount(report.unchanged, "the same");
    addCount(report.unknownButUnedited, "unknown but not edited");
    const std::string id = report.commit.substr(0, 7);
    return format("Layouts since {}{}: {}", code(report.revision),
                  report.revision.starts_with(id) ? "" : format(" ({})", id), counts);
}

Page pageOf(std::span<const std::string> lines) {
    Page page;
    for (const std::string& line : lines)
        page.line(line);
    return page;
}

std::string plain(const std::string& line) {
    return pageOf({&line, 1}).plainText();
}

std::string markdown(const std::string& line) {
    return pageOf({&line, 1}).markdown();
}

std::vector<std::string> linesOnNotCompared(const ChangeReport& report) {
    std::vector<std::string> lines;
    lines.reserve(report.notCompared.size());
    for (const auto& [name, cause] : report.notCompared)
        lines.push_back(format("not compared: {} {}", code(name), cause));
    return lines;
}

} // namespace

std::string changesText(const ChangeReport& report) {
    std::string text;
    bool wasOneLine = true;
    for (std::size_t i = 0; i < report.changes.size(); ++i) {
        const LayoutChange& change = report.changes[i];
        std::size_t width = 0;
        for (const MemberChange& member : change.members)
            width = std::max(width, cellsOf(member)[1].size());
        std::vector<std::string> lines{headingOf(change, report)};
        for (const MemberChange& member : change.members) {
            const auto [verb, declaration, facts] = cellsOf(member);
            lines.push_back(format("  {:<7}  {:<{}}{}", verb, declaration, facts.empty() ? 0 : width + 2, facts));
        }
        for (const std::string& note : notesOn(change, report.hosts[i], report))
            lines.push_back("  " + note);
        text += text.empty() || (wasOneLine && lines.size() == 1) ? "" : "\n";
        append(text, "{}\n", pageOf(lines).plainText());
        wasOneLine = lines.size() == 1;
    }
    for (const std::string& line : linesOnNotCompared(report))
        append(text, "{}\n", plain(line));
    return format("{}{}{}\n", text, text.empty() ? "" : "\n", plain(summaryOf(report)));
}

std::string changesMarkdown(const ChangeReport& report) {
    std::string text = format("### {}\n", markdown(summaryOf(report)));
    for (std::size_t i = 0; i < report.changes.size(); ++i) {
        const LayoutChange& change = report.changes[i];
        append(text, "\n**{}**\n", markdown(headingOf(change, report)));
        text += change.members.empty() ? "" : "\n| Change | Member | Details |\n|---|---|---|\n";
        for (const MemberChange& member : change.members) {
            const auto [verb, declaration, facts] = cellsOf(member);
            append(text, "| {} | {} | {} |\n", verb, markdown(declaration), markdown(facts));
        }
        if (const Page notes = pageOf(notesOn(change, report.hosts[i], report)); !notes.empty())
            append(text, "\n{}\n", notes.markdown());
    }
    for (const std::string& line : linesOnNotCompared(report))
        append(text, "\n{}\n", markdown(line));
    return text;
}

std::string_view nameOf(LayoutChange::Kind kind) {
    constexpr std::array names{"changed", "unknown", "added", "removed"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(MemberChange::Kind kind) {
    constexpr std::array names{"added", "removed", "renamed", "retyped", "moved", "resized"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<std::string> packingsOf(const LayoutChange& change) {
    std::set<std::string> packings;
    for (const ListedLayout* layout : change.layouts)
        packings.insert(layout->packing);
    return {packings.begin(), packings.end()};
}

std::vector<std::pair<std::string, std::uint32_t>> placesOf(const LayoutChange& change, const ChangeReport& report) {
    std::set<std::pair<std::string, std::uint32_t>> places;
    for (const ListedLayout* layout : change.layouts)
        places.emplace(report.nameOfFile(layout->path), layout->line + 1);
    return {places.begin(), places.end()};
}

} // namespace glslayout
