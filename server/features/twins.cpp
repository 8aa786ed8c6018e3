// `textDocument/implementation` leads from a block or a member to the host's struct or field, and back.

#include "server/features/twins.hpp"

#include "analysis/queries/hover.hpp"
#include "analysis/refactor/host_fixes.hpp"
#include "analysis/support/wording.hpp"
#include "server/features/code_actions.hpp"
#include "server/features/features.hpp"
#include "server/render/layout_text.hpp"
#include "server/render/twin_text.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A lens has room for few.
constexpr std::size_t mostLabels = 2;

/// Whether the search has looked at a record, so that having no twin means something.
bool wasSought(LanguageServer& server, const Analysis& analysis, const Record& record) {
    const std::span<const RecordLayout* const> layouts = analysis.unit->layouts.of(record);
    return server.hostChecks.report()->hasHostCode && server.hostChecks.isCurrentFor(analysis.file->path()) &&
           !layouts.empty() && !record.is(RecordKind::Shared);
}

/// A twin whose host struct has its name, or that of a field, at an offset. `member` is set for a field.
struct HostMention {
    const Twin* twin = nullptr;
    const MemberShape* member = nullptr;
};

std::vector<HostMention> mentionsAt(LanguageServer& server, const SourceFile& host, std::uint32_t offset) {
    std::vector<HostMention> mentions;
    const Token* token = server.hostChecks.isCurrentFor(host.path()) ? host.tokenAt(offset) : nullptr;
    for (const std::shared_ptr<const Twin>& twin : server.hostChecks.report()->twins) {
        if (!token || twin->path != host.path() || twin->isShared())
            continue;
        if (twin->sketch.nameSpan.begin == token->offset)
            mentions.push_back({twin.get()});
        for (const MemberShape& member : twin->block->shape.members()) {
            if (const MemberShape* field = twin->fieldFilling(member.name); field && field->origin == token->offset)
                mentions.push_back({twin.get(), &member});
        }
    }
    return mentions;
}

std::string joinLabels(std::vector<std::string> labels) {
    std::ranges::stable_partition(labels, [](std::string_view label) { return !label.ends_with("agrees"); });
    std::string text;
    for (const std::string& label : std::span(labels).first(std::min(labels.size(), mostLabels)))
        appendItem(text, factSeparator, label);
    if (labels.size() > mostLabels)
        append(text, "{}{} more", factSeparator, labels.size() - mostLabels);
    return text;
}

std::vector<lsp::Location> twinsAt(LanguageServer& server, const lsp::PositionParams& params) {
    Snapshot snapshot = server.documents.snapshot();
    std::vector<lsp::Location> locations;
    const auto add = [&](const std::string& path, std::uint32_t offset) {
        const SourcePtr file = snapshot.read(path).file;
        if (const Token* token = file ? file->tokenAt(offset) : nullptr)
            locations.push_back(ClientLocations(server.documents).locationOf({file.get(), file->spanOf(*token)}));
    };
    const Document* document = server.documents.find(Documents::pathOf(params.uri));
    if (!document || !document->file)
        return {};
    const std::uint32_t offset = server.documents.offsetOf(*document->file, params.position);
    for (const auto [twin, member] : mentionsAt(server, *document->file, offset))
        add(twin->block->path, twin->block->spanOf(member).begin);

    const AnalysisPtr analysis = server.documents.analysisAt(params.uri, params.position);
    const std::optional<Cursor> cursor = analysis ? cursorAt(*analysis->unit, *analysis->file, offset) : std::nullopt;
    const Member* member = cursor && cursor->mention() ? cursor->mention()->symbol->asMember() : nullptr;
    const Record* record = member ? member->owner : cursor ? cursor->subjectRecord() : nullptr;
    for (const Twin* twin :
         record ? server.hostChecks.report()->twinsOf(*analysis->unit, *record) : std::vector<const Twin*>()) {
        const MemberShape* field = member ? twin->fieldFilling(member->name) : nullptr;
        if (!twin->path.empty())
            add(twin->path, field && field->origin != 0 ? field->origin : twin->sketch.nameSpan.begin);
    }
    return locations;
}

} // namespace

std::vector<std::string> twinLinesFor(LanguageServer& server, const Analysis& analysis, const Hover& hover) {
    const auto* onMember = std::get_if<MemberHover>(&hover.subject);
    const auto* onRecord = std::get_if<RecordHover>(&hover.subject);
    if (!onMember && !onRecord)
        return {};
    const Record& record = onMember ? *onMember->member->owner : *onRecord->record;
    std::vector<std::string> lines;
    for (const Twin* twin : server.hostChecks.report()->twinsOf(*analysis.unit, record))
        lines.push_back(onMember ? sentenceAboutField(*twin, onMember->member->name) : sentenceAboutHost(*twin));
    if (onRecord && lines.empty() && wasSought(server, analysis, record))
        lines.emplace_back("No host struct is paired with it. `// glslayout: host TYPE` above it names one.");
    return lines;
}

std::vector<std::string> twinLinesAt(LanguageServer& server, const SourceFile& host, std::uint32_t offset) {
    std::vector<std::string> lines;
    for (const auto [twin, member] : mentionsAt(server, host, offset))
        lines.push_back(member ? sentenceAboutMember(*twin, *member) : sentenceAboutBlock(*twin));
    return lines;
}

std::string twinLabelFor(LanguageServer& server, const Analysis& analysis, const Record& record) {
    std::vector<std::string> labels;
    for (const Twin* twin : server.hostChecks.report()->twinsOf(*analysis.unit, record))
        labels.push_back(labelOfHost(*twin));
    return labels.empty() ? "" : std::string(factSeparator) + joinLabels(std::move(labels));
}

std::vector<lsp::CodeLens> twinLensesIn(LanguageServer& server, const std::string& path) {
    std::map<std::uint32_t, std::vector<std::string>> labelsByLine;
    for (const std::shared_ptr<const Twin>& twin : server.hostChecks.report()->twins) {
        if (twin->path == path && !twin->isShared() && server.hostChecks.isCurrentFor(path))
            labelsByLine[twin->sketch.line].push_back(labelOfBlock(*twin));
    }
    std::vector<lsp::CodeLens> lenses;
    lenses.reserve(labelsByLine.size());
    for (auto& [line, labels] : labelsByLine)
        lenses.push_back({{{line, 0}, {line, 0}}, {joinLabels(std::move(labels))}});
    return lenses;
}

std::vector<lsp::CodeAction> hostStructActions(const TwinReport& report, const lsp::CodeActionParams& params,
                                               Snapshot& snapshot, const ClientFiles& files,
                                               const lsp::ClientCapabilities& client) {
    const auto isPresent = [&](const Location& place) {
        const SourcePtr now = snapshot.read(place.file->path()).file;
        return now && now->text() == place.file->text();
    };
    const std::string path = ClientFiles::pathOf(params.uri);
    ClientLocations converter(files);
    std::vector<lsp::CodeAction> actions;
    for (const Finding& finding : report.findings) {
        const SourceFile& file = *finding.location.file;
        if (!params.wants(quickFixKind) || !finding.fixes || file.path() != path ||
            !finding.location.span.touches(files.spanOf(file, params.range)) || !isPresent(finding.location) ||
            !std::ranges::all_of(finding.related, isPresent, &Note::location))
            continue;
        for (const Fix& fix : finding.fixes()) {
            lsp::CodeAction& action = actions.emplace_back(lsp::CodeAction{fix.title, std::string(quickFixKind)});
            for (const Edit& edit : fix.edits)
                converter.addEdit(action.edit, edit.location, edit.text);
            action.diagnostics = {toDiagnostic(finding, converter, client)};
        }
    }
    return actions;
}

std::vector<Finding> sharedStructFindingsAt(const TwinReport& report, const Analysis& analysis, Span span) {
    std::vector<Finding> findings;
    for (const Finding& finding : report.findings) {
        const Location& place = finding.location;
        if (place.file->path() != analysis.file->path() || !place.span.touches(span) ||
            place.file->text() != analysis.file->text())
            continue;
        const auto twin = std::ranges::find_if(report.twins, [&](const std::shared_ptr<const Twin>& each) {
            return each->isShared() && each->path == place.file->path() && each->verdict() == Twin::Verdict::Differs &&
                   (each->sketch.nameSpan == place.span || each->sketch.body.touches(place.span));
        });
        if (twin != report.twins.end())
            findings.emplace_back(finding).fixes = [shared = *twin, unit = analysis.unit] {
                return sharedStructFixes(*shared, *unit);
            };
    }
    return findings;
}

void addTwins(LanguageServer& server) {
    server.hostChecks.onChanged = [&server] {
        if (server.client.codeLensRefresh)
            server.connection.request("workspace/codeLens/refresh", nullptr);
        // The clients draw an open byte map again on this.
        for (const auto& [path, document] : server.documents.all()) {
            if (server.hasClientCommands && !document.isHostCode())
                server.connection.notify("glslayout/statusChanged", objectWith("uri", server.documents.uriOf(path)));
        }
    };
    server.offers.emplace_back(
        [](lsp::InitializeResult& result) { result.providers.emplace_back("implementationProvider"); });
    server.connection.router.request<lsp::PositionParams>("textDocument/implementation",
                                                          std::bind_front(twinsAt, std::ref(server)));
}

} // namespace glslayout
