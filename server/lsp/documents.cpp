#include "server/lsp/documents.hpp"

#include "protocol/uri.hpp"
#include "server/log.hpp"
#include "server/project/paths.hpp"
#include "server/render/position_converter.hpp"

#include <algorithm>

namespace glslayout {
namespace {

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

bool Document::isConfiguration() const {
    return fileNameOf(path) == configurationName;
}

void Documents::open(lsp::DidOpenParams params) {
    const std::string path = pathOf(params.uri);
    setText(documents_[path] = {std::move(params.uri), path, params.version}, std::move(params.text));
}

void Documents::change(const lsp::DidChangeParams& params) {
    Document* document = find(pathOf(params.uri));
    if (!document) {
        log(LogLevel::Warning, "a change to {}, which is not open", params.uri);
        return;
    }
    document->version = params.version;
    std::optional<std::string> text;
    for (const lsp::ContentChange& change : params.changes) {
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
    workspace_.files.closeBuffer(path);
}

void Documents::setText(Document& document, std::string text) {
    // The old unit goes first, and the new one gets its memory.
    if (const AnalysisPtr old = std::exchange(document.analysis, nullptr); old && old->unit) {
        document.includedFiles = old->unit->stream.files;
        std::erase(document.includedFiles, document.file);
    }
    document.refusedText = whyRefused(text).empty() ? "" : text;
    document.file = workspace_.files.setBuffer(document.path, std::move(text), document.file.get()).file;
}

Document* Documents::find(const std::string& path) {
    const auto found = documents_.find(path);
    return found == documents_.end() ? nullptr : &found->second;
}

AnalysisPtr Documents::analysisOf(const std::string& uri) {
    const AnalysisPtr analysis = analysisAt(pathOf(uri));
    return analysis->unit ? analysis : nullptr;
}

AnalysisPtr Documents::analysisAt(const std::string& path) {
    Document closed{.path = path};
    Document* document = find(path);
    return refresh(document ? *document : closed);
}

const AnalysisPtr& Documents::refresh(Document& document) {
    if (document.analysis && workspace_.isCurrent(document.analysis->dependencies))
        return document.analysis;
    return document.analysis = std::make_shared<const Analysis>(
               document.isConfiguration() ? workspace_.analyseConfiguration(document.path)
                                          : workspace_.analyse(document.path, document.selection));
}

std::string Documents::pathOf(const std::string& uri) {
    const std::optional<std::string> path = lsp::pathOfUri(uri);
    return path ? normalizePath(*path, "") : uri;
}

std::string Documents::uriOf(const std::string& path) const {
    const auto open = documents_.find(path);
    return open != documents_.end() ? open->second.uri : isDiskPath(path) ? lsp::uriOfPath(path) : path;
}

std::optional<std::int32_t> Documents::versionOf(const std::string& path) const {
    const auto open = documents_.find(path);
    return open == documents_.end() ? std::nullopt : std::optional(open->second.version);
}

std::uint32_t Documents::offsetOf(const SourceFile& file, lsp::Position position) const {
    return glslayout::offsetOf(file.text(), file.lines(), position, encoding);
}

Span Documents::spanOf(const SourceFile& file, const lsp::Range& range) const {
    return {offsetOf(file, range.start), offsetOf(file, range.end)};
}

} // namespace glslayout
