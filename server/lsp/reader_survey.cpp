#include "server/lsp/reader_survey.hpp"

#include "server/log.hpp"
#include "server/project/readers.hpp"

#include <utility>

namespace glslayout {
namespace {

/// Longer than the gap between two keystrokes.
constexpr std::chrono::milliseconds pauseInTyping{200};
/// Polling rests this many times as long as a survey took that found nothing to do.
constexpr int restPerSurvey = 100;

} // namespace

void ReaderSurvey::restart() {
    std::exchange(stop_, {}).request_stop();
    stale_.clear();
    isBusy_ = true;
    pause_.start(pauseInTyping, [this] { start(); });
}

void ReaderSurvey::poll() {
    if (!isBusy_ && Clock::now() >= nextPoll_)
        start();
}

void ReaderSurvey::retryFailures() {
    for (auto& [id, checked] : checked_) {
        if (checked.hasFailed) {
            checked.dependencies.reset();
            restart();
        }
    }
}

void ReaderSurvey::inBackground(std::function<std::function<void()>(Snapshot&)> work) {
    worker_.submit("survey", [this, stop = stop_.get_token(), work = std::move(work)] {
        try {
            Snapshot snapshot(project_, {.shouldStop = [stop] { return stop.stop_requested(); }});
            loop_.post([stop, next = work(snapshot)] {
                if (!stop.stop_requested())
                    next();
            });
        } catch (const Cancelled&) {
            log(LogLevel::Debug, "the survey of other readers gives way to an edit");
        }
    });
}

void ReaderSurvey::start() {
    isBusy_ = true;
    std::map<std::string, AnalysisPtr> open;
    for (const auto& [path, document] : documents_.all()) {
        if (document.analysis && document.analysis->unit)
            open[path] = document.analysis;
    }
    inBackground([this, open = std::move(open), checked = checked_](Snapshot& snapshot) {
        const Clock::time_point begin = Clock::now();
        Result result = survey(snapshot, open, checked);
        const Clock::duration rest = result.stale.empty() ? (Clock::now() - begin) * restPerSurvey : Clock::duration();
        return [this, rest, result = std::move(result)] {
            nextPoll_ = Clock::now() + std::min<Clock::duration>(rest, std::chrono::seconds(10));
            apply(result);
        };
    });
}

ReaderSurvey::Result ReaderSurvey::survey(Snapshot& snapshot, const std::map<std::string, AnalysisPtr>& open,
                                          const std::map<ShaderId, Checked>& checked) {
    Result result;
    std::set<ShaderId> onScreen;
    for (const auto& [path, analysis] : open) {
        if (!isExcluded(snapshot, path))
            onScreen.insert(analysis->shader->id);
    }
    for (const auto& [path, analysis] : open) {
        result.otherReaders[path] = otherReadersOf(snapshot, *analysis);
        if (isExcluded(snapshot, path))
            continue;
        for (const ShaderId& id : shadersToCheck(snapshot, path)) {
            if (onScreen.contains(id) || !result.wanted.insert(id).second)
                continue;
            const auto known = checked.find(id);
            if (known == checked.end() || !known->second.dependencies ||
                !snapshot.isCurrent(*known->second.dependencies))
                result.stale.push_back(id);
        }
    }
    return result;
}

void ReaderSurvey::apply(Result result) {
    std::erase_if(checked_, [&](const auto& entry) {
        if (!result.wanted.contains(entry.first))
            board_.post(entry.first.key(), {});
        return !result.wanted.contains(entry.first);
    });
    stale_ = std::move(result.stale);
    checkNext();

    bool hasChanged = false;
    for (auto& [path, others] : result.otherReaders) {
        Document* document = documents_.find(path);
        if (document && document->otherReaders.value_or(OtherReaders()) != others) {
            document->otherReaders = std::move(others);
            document->analysis.reset();
            hasChanged = true;
        }
    }
    if (hasChanged)
        onReadersChanged();
}

void ReaderSurvey::checkNext() {
    isBusy_ = !stale_.empty();
    if (stale_.empty())
        return;
    inBackground([this, id = stale_.front(), stop = stop_.get_token()](Snapshot& snapshot) {
        const auto found = std::make_shared<const Tracked<ShaderFindings>>(
            snapshot.track([&](Snapshot& tracked) { return runRules(tracked, analyseShader(tracked, id)); }));
        return [this, found, stop] {
            const auto onDone = [this, found, stop](const CompileOutcome& outcome) {
                if (!stop.stop_requested())
                    report(*found, outcome);
            };
            compiler_.submit({.key = "survey",
                              .makeJob = [shader = found->value.shader] { return compileJobOf(*shader); },
                              .onDone = onDone,
                              .isBackground = true});
        };
    });
    stale_.pop_front();
}

void ReaderSurvey::report(const Tracked<ShaderFindings>& found, const CompileOutcome& outcome) {
    const Shader& shader = *found.value.shader;
    // Its places are converted for the texts that the client has now.
    if (!documents_.snapshot().isCurrent(*found.dependencies)) {
        restart();
        return;
    }
    ReportBuilder builder(shader, documents_, client_);
    builder.add(found.value.findings);
    if (shader.unit)
        builder.add(compilerFindings(found.value, outcome));
    board_.post(shader.id.key(), std::move(builder.report));
    checked_[shader.id] = {found.dependencies, std::holds_alternative<CompileFailure>(outcome)};
    checkNext();
}

} // namespace glslayout
