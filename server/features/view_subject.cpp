#include "server/features/view_subject.hpp"

#include "analysis/queries/cursor.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {

void readJson(const Json& json, Bookmark& bookmark) {
    json.get("section", bookmark.section);
    json.get("sectionCount", bookmark.sectionCount);
    json.get("nameKey", bookmark.nameKey);
    json.get("castToKey", bookmark.castToKey);
}

namespace {

/// A rename changes neither a type's place among the others nor the names of its members.
std::uint32_t keyOf(const Unit& unit, std::size_t index) {
    std::string facts = format("{} of {}", index, unit.globals.records.size());
    for (const Member& member : unit.globals.records[index]->members)
        append(facts, " {}", member.name);
    return Name::of(facts).hash;
}

std::uint32_t keyOf(const Unit& unit, std::string_view name) {
    const auto& records = unit.globals.records;
    const auto found = std::ranges::find(records, name, &Record::name);
    return name.empty() || found == records.end() ? 0 : keyOf(unit, static_cast<std::size_t>(found - records.begin()));
}

/// The key counts for more than the name, since a name that is being typed may pass through another type's.
std::string presentName(const Unit& unit, const std::string& name, std::uint32_t key) {
    for (std::size_t index = 0; !name.empty() && index < unit.globals.records.size(); ++index) {
        if (const std::string_view now = unit.globals.records[index]->name; !now.empty() && keyOf(unit, index) == key)
            return std::string(now);
    }
    return name;
}

std::size_t sectionCountOf(const Analysis& analysis) {
    return analysis.shader->contents->sections.size();
}

std::optional<View> bookmarkedView(Documents& documents, const ViewParams& params) {
    const Bookmark& bookmark = *params.bookmark;
    const std::vector<Analysis> sections = documents.analysesOf(params.uri);
    if (sections.empty())
        return std::nullopt;
    auto section =
        std::ranges::find(sections, bookmark.section, [](const auto& each) { return each.shader->id.section; });
    // Once sections have come or gone, the number may be another's.
    if (section == sections.end() ||
        (sectionCountOf(*section) != bookmark.sectionCount && !findRecord(*section->unit, params.subject.name))) {
        section = std::ranges::find_if(sections, [&](const Analysis& each) {
            return params.subject.name.empty() || findRecord(*each.unit, params.subject.name);
        });
    }
    if (section == sections.end())
        return std::nullopt;
    return View{std::make_shared<const Analysis>(*section),
                {presentName(*section->unit, params.subject.name, bookmark.nameKey),
                 presentName(*section->unit, params.subject.castTo, bookmark.castToKey)}};
}

std::string titleOf(const View& view) {
    const ViewSubject& subject = view.subject;
    if (subject.name.empty())
        return std::string(view.analysis->file->name());
    return subject.castTo.empty() ? subject.name : format("{} as {}", subject.name, subject.castTo);
}

} // namespace

void readJson(const Json& json, ViewParams& params) {
    lsp::readJson(json, static_cast<lsp::DocumentParams&>(params));
    json.getIfPresent("name", params.subject.name);
    json.getIfPresent("castTo", params.subject.castTo);
    json.get("position", params.position);
    json.get("bookmark", params.bookmark);
}

std::optional<View> findView(Documents& documents, const ViewParams& params, SubjectFinder subjectAt) {
    if (params.bookmark)
        return bookmarkedView(documents, params);
    const AnalysisPtr analysis = documents.analysisAt(params.uri, params.position);
    if (!analysis)
        return std::nullopt;
    if (params.subject.name.empty() && params.position)
        return View{analysis, subjectAt(*analysis, documents.offsetOf(*analysis->file, *params.position))};
    return View{analysis, params.subject};
}

void writeView(JsonWriter::Object& object, const View& view) {
    const Analysis& analysis = *view.analysis;
    const auto subject = [&](JsonWriter& writer) {
        writer.object()
            .fieldIf(!view.subject.name.empty(), "name", view.subject.name)
            .fieldIf(!view.subject.castTo.empty(), "castTo", view.subject.castTo);
    };
    const auto bookmark = [&](JsonWriter& writer) {
        writer.object()
            .field("section", analysis.shader->id.section)
            .field("sectionCount", sectionCountOf(analysis))
            .field("nameKey", keyOf(*analysis.unit, view.subject.name))
            .field("castToKey", keyOf(*analysis.unit, view.subject.castTo));
    };
    object.field("title", titleOf(view)).field("subject", subject).field("bookmark", bookmark);
}

} // namespace glslayout
