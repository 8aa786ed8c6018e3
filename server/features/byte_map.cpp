// `glslayout/byteMap` draws a block, a struct or the two types of a cast, as text or as HTML.

#include "analysis/queries/cast.hpp"
#include "analysis/queries/cast_map.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/queries/twin_map.hpp"
#include "server/features/features.hpp"
#include "server/features/view_subject.hpp"
#include "server/render/byte_map_page.hpp"
#include "server/render/byte_map_text.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

struct ByteMapParams : ViewParams {
    std::string format = "text";
    /// One to point out and explain.
    Bytes byte;
};

struct ByteMapResult {
    View view;
    /// Either these or the body.
    std::vector<TextLine> lines;
    std::string body;
    std::vector<lsp::Location> targets;
};

void readJson(const Json& json, ByteMapParams& params) {
    glslayout::readJson(json, static_cast<ViewParams&>(params));
    json.getIfPresent("format", params.format);
    if (params.format != "text" && params.format != "html")
        throw JsonError(R"(format: expected "text" or "html")");
    json.get("byte", params.byte);
}

void writeJson(JsonWriter& writer, const ByteMapResult& result) {
    const auto writeSpan = [&](const TextSpan& span) {
        writer.object()
            .field("text", span.text)
            .field("style", span.style)
            .fieldIf(span.colour.has_value(), "colour", span.colour)
            .fieldIf(span.target.has_value(), "target", span.target);
    };
    const auto lines = [&](JsonWriter&) {
        writer.array(result.lines, [&](const TextLine& line) { writer.array(line, writeSpan); });
    };
    const bool isHtml = !result.body.empty();
    JsonWriter::Object object = writer.object();
    writeView(object, result.view);
    object.fieldIf(!isHtml, "lines", lines)
        .fieldIf(isHtml, "style", byteMapStyle())
        .fieldIf(isHtml, "body", result.body)
        .field("targets", result.targets);
}

/// Not all text of a cast is a token of the shader. A blank goes with the word before it, and a bracket or a pasted
/// argument of a macro goes with that macro.
std::optional<Cast> castNear(const Analysis& analysis, std::uint32_t offset) {
    const Unit& unit = *analysis.unit;
    const SourceFile& file = *analysis.file;
    const auto word =
        static_cast<std::uint32_t>(std::min<std::size_t>(file.text().find_last_not_of(" \t", offset), offset));
    std::optional<Cursor> cursor = cursorAt(unit, file, word);
    const auto use = std::ranges::find_if(unit.stream.expansions, [&](const Location& expansion) {
        return expansion.file == &file && expansion.span.begin <= word && word < expansion.span.end;
    });
    if (!cursor && use != unit.stream.expansions.end())
        cursor = cursorAt(unit, file, use->span.begin);
    return cursor ? castAround(*cursor) : std::nullopt;
}

ViewSubject subjectAt(const Analysis& analysis, std::uint32_t offset) {
    if (const std::optional<Cast> cast = castNear(analysis, offset)) {
        const std::string target(cast->target->name);
        return cast->source && cast->source != cast->target ? ViewSubject{std::string(cast->source->name), target}
                                                            : ViewSubject{target};
    }
    const std::optional<Cursor> cursor = cursorAt(*analysis.unit, *analysis.file, offset);
    if (!cursor)
        return {};
    const Record* record = cursor->subjectRecord();
    const bool hasMap = record && record->isGlobal && (record->isMemoryBlock() || record->is(RecordKind::Struct));
    return {hasMap ? std::string(record->name) : ""};
}

/// A layout that host structs fill is drawn once with each. A block that only wraps a struct keeps its own map too.
std::vector<ByteMap> withHostStructs(std::vector<ByteMap> plain, Bytes askedByte, const Unit& unit,
                                     const TwinReport& twins) {
    std::vector<ByteMap> maps;
    for (ByteMap& map : plain) {
        const RecordLayout& layout = *map.sides.front().layout;
        const RecordLayout& judged = judgedLayoutOf(layout);
        const std::size_t omitted = std::exchange(map.omitted, 0);
        std::vector<const Twin*> known = twins.twinsOf(unit, layout);
        std::erase_if(known, [](const Twin* twin) { return !twin->layout.isKnown(); });
        map.askedByte = askedByte;
        if (known.empty() || &judged != &layout)
            maps.push_back(std::move(map));
        for (const Twin* twin : known) {
            maps.push_back(byteMapOfTwin(judged, *twin));
            // The byte is counted from the start of the block, and a struct in it may start elsewhere.
            maps.back().askedByte = &judged == &layout ? askedByte : std::nullopt;
        }
        maps.back().omitted = omitted;
    }
    return maps;
}

std::vector<ByteMap> mapsOf(const Analysis& analysis, const ViewSubject& subject, Bytes askedByte,
                            const TwinReport& twins, Layouts& scratch) {
    const Unit& unit = *analysis.unit;
    const auto layoutsOf = [&](const auto& isWanted) {
        std::vector<const RecordLayout*> layouts;
        for (const Record* record : unit.globals.records) {
            if (isWanted(*record))
                std::ranges::copy(layoutsToShow(unit, *record, scratch), std::back_inserter(layouts));
        }
        return layouts;
    };
    const auto named = [&](std::string_view name) {
        return layoutsOf([&](const Record& record) { return record.name == name; });
    };
    const auto isInView = [&](const Record& record) { return analysis.covers(*unit.stream.locate(record.token).file); };

    std::vector<const RecordLayout*> layouts =
        subject.name.empty()
            ? layoutsOf([&](const Record& record) { return record.isMemoryBlock() && isInView(record); })
            : named(subject.name);
    // A file with no blocks may still have structs.
    if (subject.name.empty() && layouts.empty())
        layouts = layoutsOf(isInView);
    if (subject.castTo.empty())
        return withHostStructs(byteMapsOf(layouts), askedByte, unit, twins);
    const std::vector<const RecordLayout*> targets = named(subject.castTo);
    if (layouts.empty() || targets.empty())
        return {};
    ByteMap cast = byteMapOfCast(*layouts.front(), *targets.front());
    cast.askedByte = askedByte;
    return {std::move(cast)};
}

std::optional<ByteMapResult> byteMap(LanguageServer& server, const ByteMapParams& params) {
    const std::optional<View> view = findView(server.documents, params, subjectAt);
    if (!view)
        return std::nullopt;
    const Unit& unit = *view->analysis->unit;
    Layouts scratch(unit.layouts.context());
    const std::vector<ByteMap> maps =
        mapsOf(*view->analysis, view->subject, params.byte, *server.hostChecks.report(), scratch);
    if (maps.empty())
        return std::nullopt;

    ByteMapResult result{*view};
    ByteMapTargets targets;
    if (params.format == "html")
        result.body = byteMapHtml(maps, targets);
    else
        result.lines = byteMapText(maps, targets);
    ClientLocations converter(server.documents);
    for (const Member* member : targets.members())
        result.targets.push_back(converter.locationOf(unit.stream.locate(member->token)));
    return result;
}

} // namespace

void addByteMap(LanguageServer& server) {
    server.connection.router.request<ByteMapParams>(
        "glslayout/byteMap", [&server](const ByteMapParams& params) { return byteMap(server, params); });
}

} // namespace glslayout
