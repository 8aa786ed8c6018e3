#include "server/lsp/diagnostics.hpp"

#include "analysis/compilation/carry_over.hpp"
#include "analysis/compilation/unreached_header.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <utility>

namespace glslayout {
namespace {

/// Positions are left out: the client moves its markers along with the text.
std::size_t hashOf(std::span<const Finding> findings) {
    std::size_t hash = 0;
    for (const Finding& finding : findings)
        hash = hash * 31 + std::hash<std::string>()(finding.message);
    return hash;
}

/// The notice for a header whose errors a fault of its includer hides, if one does.
std::optional<Finding> noticeOfHiddenErrors(const Analysis& analysis,
                                            std::initializer_list<std::span<const Finding>> lists) {
    if (!analysis.unit || !analysis.isThroughIncluder())
        return std::nullopt;
    for (const std::span<const Finding> findings : lists) {
        for (const Finding& finding : findings) {
            if (!analysis.covers(*finding.location.file) && hidesErrorsOf(*analysis.file, finding, *analysis.unit))
                return notReached(*analysis.file, finding);
        }
    }
    return std::nullopt;
}

} // namespace

void Diagnostics::update() {
    std::erase_if(states_, [&](const auto& entry) {
        if (!documents_.find(entry.first))
            board_.post(entry.first, {});
        return !documents_.find(entry.first);
    });
    Snapshot snapshot = documents_.snapshot();
    for (auto& [path, document] : documents_.all()) {
        State& state = states_[path];
        const AnalysisPtr& analysis = documents_.refresh(document, snapshot);
        const Round* round = state.round.get();
        if (isExcluded(snapshot, path)) {
            leaveOut(path, state);
            continue;
        }
        const bool isCurrent =
            round && round->analysis == analysis && (!round->rules || snapshot.isCurrent(*round->rules->dependencies));
        // Host code that has lost its last shader still has that shader's diagnostics to lose.
        const bool hasGlsl = !document.isHostCode() || analysis->unit || round;
        // Until the index is in, a missing include or macro may be no fault at all.
        if (!isCurrent && !analysis->dependencies->awaitsIndex && hasGlsl)
            start(document, state);
    }
}

void Diagnostics::leaveOut(const std::string& path, State& state) {
    const std::optional<std::int32_t> version = documents_.versionOf(path);
    if (std::exchange(state, {.clearedVersion = version}).clearedVersion != version)
        board_.post(path, {{path, {version}}});
}

void Diagnostics::abandon(const std::string& path) {
    if (const auto state = states_.find(path); state != states_.end())
        state->second.round.reset();
}

bool Diagnostics::isRunningRules(const std::string& path) const {
    const auto state = states_.find(path);
    return state != states_.end() && state->second.round && !state->second.round->rules;
}

void Diagnostics::retryFailures() {
    for (auto& [path, state] : states_) {
        if (state.round && state.round->outcome && std::holds_alternative<CompileFailure>(*state.round->outcome))
            state.round.reset();
    }
}

void Diagnostics::start(const Document& document, State& state) {
    const std::string& path = document.path;
    state.clearedVersion.reset();
    state.round = std::make_shared<Round>(Round{.analysis = document.analysis});
    const std::weak_ptr<Round> round = state.round;
    // Held weakly, so that a text that has been replaced costs neither time nor memory.
    const std::weak_ptr<const Shader> weak = document.analysis->shader;
    const auto makeJob = [weak] {
        const ShaderPtr shader = weak.lock();
        return shader ? compileJobOf(*shader) : std::nullopt;
    };
    if (document.analysis->unit) {
        compiler_.submit({path, makeJob, [this, path, round](CompileOutcome outcome) {
                              deliver(path, round, [&](Round& current) { current.outcome = std::move(outcome); });
                          }});
    }
    rulesWorker_.submit(path, [this, path, round, weak] {
        const ShaderPtr shader = weak.lock();
        if (!shader)
            return;
        // What the rules lack for want of an index is out of date, and so done again, once that is built.
        Snapshot snapshot(project_, {.indexPatience = std::chrono::milliseconds(0)});
        loop_.post([this, path, round, rules = std::make_shared<const ShaderFindings>(runRules(snapshot, shader))] {
            if (const auto open = states_.find(path); open != states_.end())
                open->second.viewed = rules->viewed;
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
    const UnitPtr& unit = round.analysis->unit;
    const std::size_t rulesHash = hashOf(round.rules->findings);
    const bool saysSomethingNew = std::exchange(state.shownRulesHash, rulesHash) != rulesHash;
    if (unit && !round.outcome) {
        // Layout findings do not wait for glslang. Its last errors stay meanwhile, so that they do not flicker.
        if (saysSomethingNew)
            show(path, round, carryOver(state.lastErrors, *unit));
        return;
    }
    if (unit)
        round.compileFindings = compilerFindings(*round.rules, *round.outcome);
    // These copies have no fixes, which would keep the whole unit in memory.
    state.lastErrors = unit ? carryOver(round.compileFindings, *unit) : std::vector<Finding>();
    state.filesOfErrors = state.lastErrors.empty() ? std::vector<SourcePtr>() : unit->stream.files;
    show(path, round, round.compileFindings);
}

void Diagnostics::show(const std::string& path, const Round& round, std::span<const Finding> compileFindings) {
    const Analysis& analysis = *round.analysis;
    ReportBuilder builder(*analysis.shader, documents_, client_);
    FileReport& own = builder.reportOn(path);
    if (const std::string& failure = analysis.shader->failure; !failure.empty()) {
        const bool isTooLarge = documents_.find(path)->refusedText.size() > limits::fileBytes;
        own.diagnostics.push_back({.code = isTooLarge ? "limit-exceeded" : "encoding",
                                   .source = "glslayout",
                                   .message = format("not analysed: {}", failure)});
    }
    builder.add(round.rules->findings);
    builder.add(compileFindings);
    if (const std::optional<Finding> notice =
            noticeOfHiddenErrors(analysis, {round.rules->findings, compileFindings})) {
        ClientLocations converter(documents_);
        own.diagnostics.push_back(toDiagnostic(*notice, converter, client_));
    }
    board_.post(path, std::move(builder.report));
}

const Diagnostics::Round* Diagnostics::roundOf(const Analysis& analysis) const {
    const auto state = states_.find(analysis.file->path());
    const Round* round = state == states_.end() ? nullptr : state->second.round.get();
    return round && round->analysis.get() == &analysis ? round : nullptr;
}

std::shared_ptr<const ShaderFindings> Diagnostics::ruleFindingsOf(const Analysis& analysis) const {
    const Round* round = roundOf(analysis);
    return round ? round->rules : nullptr;
}

std::vector<Finding> Diagnostics::compileFindingsOf(const Analysis& analysis) const {
    const Round* round = roundOf(analysis);
    return round ? round->compileFindings : std::vector<Finding>();
}

} // namespace glslayout
