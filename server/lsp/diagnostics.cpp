#include "server/lsp/diagnostics.hpp"

#include "analysis/compilation/carry_over.hpp"
#include "analysis/compilation/compile_findings.hpp"
#include "analysis/compilation/make_job.hpp"
#include "analysis/compilation/unreached_header.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// Positions are left out: the client moves its markers along with the text.
std::size_t hashOf(std::span<const Finding> findings) {
    std::size_t hash = 0;
    for (const Finding& finding : findings)
        hash = hash * 31 + std::hash<std::string>()(finding.message);
    return hash;
}

/// The `#include` that leads to a header, or the shader's first line for one that the preamble includes.
std::optional<Location> whereIncluded(const Analysis& analysis, const SourceFile& header) {
    if (const Include* include = analysis.includeLeadingTo(header))
        return include->location;
    if (analysis.isThroughIncluder() || !analysis.unit->stream.findFile(header.path()))
        return std::nullopt;
    return Location{analysis.file, analysis.file->lines().span(0)};
}

bool isSame(const lsp::Diagnostic& a, const lsp::Diagnostic& b) {
    return a.range == b.range && a.message == b.message;
}

} // namespace

Diagnostics::Diagnostics(lsp::Connection& connection, lsp::EventLoop& loop, Workspace& workspace, Documents& documents,
                         const lsp::ClientCapabilities& client)
    : connection_(connection), loop_(loop), workspace_(workspace), documents_(documents), client_(client) {}

void Diagnostics::update() {
    for (auto it = states_.begin(); it != states_.end();) {
        if (documents_.find(it->first)) {
            ++it;
        } else {
            show(it->first, it->second, {});
            it = states_.erase(it);
        }
    }
    for (auto& [path, document] : documents_.all()) {
        State& state = states_[path];
        const AnalysisPtr& analysis = documents_.refresh(document);
        const Round* round = state.round.get();
        const bool isCurrent =
            round && round->analysis == analysis && (!round->rules || workspace_.isCurrent(round->rules->dependencies));
        // Until the index is in, a missing include or macro may be no fault at all.
        if (!isCurrent && !analysis->dependencies.awaitsIndex())
            start(document, state);
    }
}

void Diagnostics::abandon(const std::string& path) {
    if (const auto state = states_.find(path); state != states_.end())
        state->second.round.reset();
}

void Diagnostics::start(const Document& document, State& state) {
    const std::string& path = document.path;
    const AnalysisPtr& analysis = document.analysis;
    state.round = std::make_shared<Round>(Round{.analysis = analysis});
    if (!analysis->unit) {
        show(path, state, sortIntoFiles(path, *state.round, {}));
        return;
    }
    const std::weak_ptr<Round> round = state.round;
    // Held weakly, so that a text that has been replaced costs neither time nor memory.
    const auto makeJob = [weak = std::weak_ptr(analysis->unit)] {
        const UnitPtr unit = weak.lock();
        return unit ? makeDiagnosticJob(*unit) : std::nullopt;
    };
    compiler_.submit({path, makeJob, [this, path, round](CompileOutcome outcome) {
                          deliver(path, round, [&](Round& current) { current.outcome = std::move(outcome); });
                      }});
    rulesWorker_.submit(path, [this, path, round, weak = std::weak_ptr(analysis)] {
        const AnalysisPtr held = weak.lock();
        if (!held)
            return;
        loop_.post([this, path, round, rules = std::make_shared<const RuleResults>(runRules(workspace_, *held))] {
            // A round dies with this object, so one that is alive shows that `this` is too.
            if (!round.expired())
                deliver(path, round, [&](Round& current) { current.rules = rules; });
        });
    });
}

void Diagnostics::deliver(const std::string& path, const std::weak_ptr<Round>& round,
                          const std::function<void(Round&)>& step) {
    const std::shared_ptr<Round> current = round.lock();
    if (!current || !documents_.find(path) || states_[path].round != current)
        return;
    step(*current);
    advance(path, states_[path]);
}

void Diagnostics::advance(const std::string& path, State& state) {
    Round& round = *state.round;
    if (!round.rules)
        return;
    const Unit& unit = *round.analysis->unit;
    const std::size_t rulesHash = hashOf(round.rules->findings);
    const bool saysSomethingNew = std::exchange(state.shownRulesHash, rulesHash) != rulesHash;
    if (!round.outcome) {
        // Layout findings do not wait for glslang. Its last errors stay meanwhile, so that they do not flicker.
        if (saysSomethingNew) {
            const std::span<const Finding> earlier =
                state.lastWithErrors ? state.lastWithErrors->compileFindings : std::span<const Finding>();
            show(path, state, sortIntoFiles(path, round, carryOver(earlier, unit)));
        }
        return;
    }
    if (const auto* result = std::get_if<CompileResult>(&*round.outcome))
        round.compileFindings = compileFindings(unit, *result, round.rules->findings);
    else
        round.compileFindings = {notCompiled(*round.analysis->file, std::get<CompileFailure>(*round.outcome).message)};
    state.lastWithErrors = round.compileFindings.empty() ? nullptr : state.round;
    show(path, state, sortIntoFiles(path, round, round.compileFindings));
}

Diagnostics::ByPath Diagnostics::sortIntoFiles(const std::string& path, const Round& round,
                                               std::span<const Finding> compileFindings) const {
    const Analysis& analysis = *round.analysis;
    ClientLocations converter(documents_);
    ByPath files;
    std::vector<lsp::Diagnostic>& own = files[path];
    if (!analysis.failure.empty()) {
        const bool isTooLarge = documents_.find(path)->refusedText.size() > limits::fileBytes;
        own.push_back({.code = isTooLarge ? "limit-exceeded" : "encoding",
                       .source = "glslayout",
                       .message = format("not analysed: {}", analysis.failure)});
    }
    if (const std::optional<ConfigurationFault>& fault = analysis.configuration.fault) {
        files[fault->file->path()].push_back(toDiagnostic({.location = {fault->file.get(), fault->span},
                                                           .message = fault->message,
                                                           .severity = Severity::Error,
                                                           .rule = configurationRule},
                                                          converter));
    }

    std::set<std::uint32_t> markedIncludes;
    const Finding* hider = nullptr;
    for (const std::span<const Finding> findings :
         {round.rules ? round.rules->findings : std::span<const Finding>(), compileFindings}) {
        for (const Finding& finding : findings) {
            const SourceFile& file = *finding.location.file;
            if (&file == analysis.file) {
                own.push_back(toDiagnostic(finding, converter));
                continue;
            }
            if (!hider && analysis.isThroughIncluder() && !analysis.covers(file) &&
                hidesErrorsOf(*analysis.file, finding, *analysis.unit))
                hider = &finding;
            // An undefined macro ends glslang's errors for the whole unit, which the user must be able to see.
            const bool stopsCompiler = finding.severity == Severity::Error || finding.rule == "undefined-macro";
            const std::optional<Location> include =
                finding.isErrorOrWarning() || stopsCompiler ? whereIncluded(analysis, file) : std::nullopt;
            if (!include)
                continue;
            files[file.path()].push_back(toDiagnostic(finding, converter));
            if (stopsCompiler && markedIncludes.insert(include->span.begin).second) {
                own.push_back(toDiagnostic({.location = *include,
                                            .message = format("in {}: {}", file.name(), finding.message),
                                            .related = {{finding.location, finding.message}},
                                            .severity = finding.severity,
                                            .rule = finding.rule},
                                           converter));
            }
        }
    }
    if (hider)
        own.push_back(toDiagnostic(notReached(*analysis.file, *hider), converter));
    return files;
}

void Diagnostics::show(const std::string& path, State& state, ByPath diagnostics) {
    const ByPath before = std::exchange(state.shown, std::move(diagnostics));
    std::set<std::string> touched{path};
    for (const ByPath* files : {&before, static_cast<const ByPath*>(&state.shown)}) {
        for (const auto& [file, list] : *files)
            touched.insert(file);
    }
    state.shownVersions.clear();
    for (const std::string& file : touched) {
        if (const Document* document = documents_.find(file))
            state.shownVersions[file] = document->version;
        publish(file);
    }
}

/// A header's diagnostics are its own, if it is open, and the faults that the open shaders find in it.
void Diagnostics::publish(const std::string& path) {
    lsp::PublishDiagnosticsParams params{.uri = documents_.uriOf(path), .version = documents_.versionOf(path)};
    const bool isOpen = params.version.has_value();
    // What was found in an older text may be mended or misplaced, and its owner is looking again.
    const auto isStale = [&](const State& state) {
        const auto version = state.shownVersions.find(path);
        return isOpen && (version == state.shownVersions.end() || version->second != params.version);
    };
    if (const auto own = states_.find(path); isOpen && own != states_.end()) {
        // Its own round will publish. Until then the client's markers, which follow the text, are the better ones.
        if (isStale(own->second))
            return;
        params.diagnostics = own->second.shown[path];
    }
    for (const auto& [owner, state] : states_) {
        const auto found = state.shown.find(path);
        if (found == state.shown.end() || owner == path || isStale(state))
            continue;
        for (const lsp::Diagnostic& diagnostic : found->second) {
            if (std::ranges::none_of(params.diagnostics,
                                     [&](const lsp::Diagnostic& known) { return isSame(known, diagnostic); }))
                params.diagnostics.push_back(diagnostic);
        }
    }

    const auto published = publishedUris_.find(path);
    if (published != publishedUris_.end() && published->second != params.uri)
        connection_.notify("textDocument/publishDiagnostics", lsp::PublishDiagnosticsParams{.uri = published->second});
    connection_.notify("textDocument/publishDiagnostics", params);
    if (isOpen || !params.diagnostics.empty())
        publishedUris_[path] = params.uri;
    else
        publishedUris_.erase(path);
}

const Diagnostics::Round* Diagnostics::roundOf(const Analysis& analysis) const {
    const auto state = states_.find(analysis.file->path());
    const Round* round = state == states_.end() ? nullptr : state->second.round.get();
    return round && round->analysis.get() == &analysis ? round : nullptr;
}

std::shared_ptr<const RuleResults> Diagnostics::ruleResultsOf(const Analysis& analysis) {
    const Round* round = roundOf(analysis);
    return round && round->rules ? round->rules : std::make_shared<const RuleResults>(runRules(workspace_, analysis));
}

std::span<const Finding> Diagnostics::compileFindingsOf(const Analysis& analysis) const {
    const Round* round = roundOf(analysis);
    return round ? round->compileFindings : std::span<const Finding>();
}

lsp::Diagnostic Diagnostics::toDiagnostic(const Finding& finding, ClientLocations& converter) const {
    lsp::Diagnostic diagnostic{
        .range = converter.rangeOf(finding.location),
        .severity = static_cast<lsp::DiagnosticSeverity>(static_cast<int>(*finding.severity) + 1),
        .code = std::string(finding.rule),
        .source = "glslayout",
        .message = finding.message,
    };
    if (client_.relatedInformation) {
        for (const Note& note : finding.related)
            diagnostic.related.push_back({converter.locationOf(note.location), note.message});
    }
    return diagnostic;
}

} // namespace glslayout
