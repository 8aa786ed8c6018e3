#include "server/lsp/documents.hpp"

#include "server/log.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"
#include "server/project/shader_summary.hpp"
#include "server/render/position_converter.hpp"

#include <algorithm>
#include <utility>

namespace glslayout {
namespace {

/// The longest that the event loop waits for an index, or looks for a header's other readers. A small workspace takes
/// less, so its first answers are complete. Those of a large one are completed in the background.
constexpr std::chrono::milliseconds patience{30};
constexpr std::size_t mostRecentPaths = 32;

std::string applyChange(std::string_view text, const LineIndex& lines, const lsp::ContentChange& change,
                        lsp::PositionEncoding encoding) {
    if (!change.range)
        return change.text;
    const std::string_view before = text.substr(0, offsetOf(text, lines, change.range->start, encoding));
    const std::string_view after = text.substr(offsetOf(text, lines, change.range->end, encoding));
    std::string changed;
    changed.reserve(before.size() + change.text.size() + after.size());
    changed.append(before).append(change.text).append(after);
    return changed;
}

} // namespace

void Document::dropAnalysis() {
    if (const AnalysisPtr old = std::exchange(analysis, nullptr); old && old->unit) {
        leftovers = {old->unit->stream.files, old->shader->id.key(), old->unit->declarations};
        std::erase(leftovers.includedFiles, file);
    }
}

bool Document::isHostCode() const {
    return isHostFileName(path) && analysis && (!analysis->unit || analysis->shader->contents->isHostCode);
}

void Documents::open(lsp::DidOpenParams params) {
    const std::string path = pathOf(params.uri);
    openFiles_[path] = {std::move(params.uri), params.version};
    setText(documents_[path] = {path}, std::move(params.text));
    noteActivity(path);
}

void Documents::change(const lsp::DidChangeParams& params) {
    Document* document = find(pathOf(params.uri));
    if (!document) {
        log(LogLevel::Warning, "a change to {}, which is not open", params.uri);
        return;
    }
    openFiles_[document->path].version = params.version;
    ++changeCount_;
    noteActivity(document->path);
    std::optional<std::string> text;
    for (const lsp::ContentChange& change : params.changes) {
        document->editedAt = change.range ? std::optional(change.range->start) : std::nullopt;
        if (!text && document->file) {
            text = applyChange(document->file->text(), document->file->lines(), change, encoding);
        } else {
            const std::string& current = text ? *text : document->refusedText;
            text = applyChange(current, LineIndex(current), change, encoding);
        }
    }
    if (text)
        setText(*document, std::move(*text));
}

void Documents::close(const std::string& uri) {
    const std::string path = pathOf(uri);
    documents_.erase(path);
    openFiles_.erase(path);
    project_.closeBuffer(path);
}

void Documents::setText(Document& document, std::string text) {
    // The old unit goes first, and the new one gets its memory.
    document.sections.clear();
    document.dropAnalysis();
    document.refusedText = whyRefused(text).empty() ? "" : text;
    document.file = project_.setBuffer(document.path, std::move(text), document.file.get()).file;
}

Document* Documents::find(const std::string& path) {
    const auto found = documents_.find(path);
    return found == documents_.end() ? nullptr : &found->second;
}

void Documents::noteActivity(const std::string& path) {
    if (!recentPaths_.empty() && recentPaths_.front() == path)
        return;
    std::erase(recentPaths_, path);
    recentPaths_.insert(recentPaths_.begin(), path);
    recentPaths_.resize(std::min(recentPaths_.size(), mostRecentPaths));
    ++turn_;
}

Snapshot Documents::snapshot() const {
    return Snapshot(project_, {.indexPatience = patience});
}

AnalysisPtr Documents::analysisOf(const std::string& uri) {
    Document closed{pathOf(uri)};
    Document* open = find(closed.path);
    Snapshot now = snapshot();
    const AnalysisPtr& analysis = refresh(open ? *open : closed, now);
    return analysis->unit ? analysis : nullptr;
}

AnalysisPtr Documents::analysisAt(const std::string& uri, const std::optional<lsp::Position>& position) {
    AnalysisPtr analysis = analysisOf(uri);
    if (!analysis || !position || !analysis->hasOtherSections())
        return analysis;
    Snapshot now = snapshot();
    const std::uint32_t offset = offsetOf(*analysis->file, *position);
    Analysis found = sectionAt(now, *analysis, offset);
    if (!found.file->isCode({offset, offset}))
        return nullptr;
    return found.file == analysis->file && found.unit == analysis->unit
               ? analysis
               : std::make_shared<const Analysis>(std::move(found));
}

std::vector<Analysis> Documents::analysesOf(const std::string& uri) {
    const AnalysisPtr analysis = analysisOf(uri);
    Snapshot now = snapshot();
    std::vector<Analysis> sections = analysis ? sectionsOf(now, *analysis) : std::vector<Analysis>();
    // A unit is remembered only while something holds it.
    if (Document* document = find(pathOf(uri)); document && sections.size() > 1)
        document->sections = sections;
    return sections;
}

const AnalysisPtr& Documents::refresh(Document& document, Snapshot& snapshot) {
    if (std::exchange(document.followedTurn, turn_) != turn_)
        followRecentShader(document, snapshot);
    if (document.analysis && snapshot.isCurrent(*document.analysis->dependencies))
        return document.analysis;

    analyse(document, snapshot);
    const Analysis& analysis = *document.analysis;
    if (!analysis.unit || !analysis.isThroughIncluder() || analysis.dependencies->awaitsIndex)
        return document.analysis;
    if (snapshot.settings().choiceFor(document.path).includer.empty())
        document.followedShader = analysis.shader->id.path;
    if (!document.otherReaders) {
        document.otherReaders.emplace();
        try {
            Snapshot hurried = snapshot.fork({patience, Pace::within(patience).shouldStop});
            document.otherReaders = otherReadersOf(hurried, analysis);
            analyse(document, snapshot);
        } catch (const Cancelled&) {
            log(LogLevel::Debug, "{} has many readers, which are left to the background", document.path);
        }
    }
    return document.analysis;
}

void Documents::analyse(Document& document, Snapshot& snapshot) {
    UserChoice choice = snapshot.settings().choiceFor(document.path);
    if (choice.includer.empty())
        choice.includer = document.followedShader;
    Document::Leftovers leftovers = std::exchange(document.leftovers, {});
    // An analysis that another file's edit has put out of date serves as well.
    if (const Analysis* old = document.analysis.get(); old && old->unit)
        snapshot.offerForReuse(old->shader->id.key(), old->unit->declarations);
    else
        snapshot.offerForReuse(std::move(leftovers.shaderKey), std::move(leftovers.declarations));
    Analysis analysis = analyseFile(snapshot, document.path, choice, document.otherReaders.value_or(OtherReaders()));
    if (analysis.unit && document.editedAt && analysis.hasOtherSections())
        analysis = sectionAt(snapshot, analysis, offsetOf(*analysis.file, *document.editedAt));
    document.analysis = std::make_shared<const Analysis>(std::move(analysis));
}

void Documents::followRecentShader(Document& document, Snapshot& snapshot) {
    if (isHostSourceName(document.path) || shaderFileAt(snapshot, document.path)->isShader)
        return;
    const auto readsIt = [&](const std::string& path) {
        const std::shared_ptr<const ShaderFile> file = shaderFileAt(snapshot, path);
        return path != document.path && (file->isShader || isCompiledAlone(snapshot, path)) &&
               summaryOf(snapshot, file->variantNamed(snapshot.settings().choiceFor(path).variant))
                   ->reads(document.path);
    };
    const auto found = std::ranges::find_if(recentPaths_, readsIt);
    if (found != recentPaths_.end() && std::exchange(document.followedShader, *found) != *found)
        document.analysis.reset();
}

} // namespace glslayout
