#include "server/lsp/diagnostic_board.hpp"

#include <utility>

namespace glslayout {
namespace {

/// An editor takes longer to read and draw this many diagnostics than we take for an edit and a hover.
constexpr std::size_t longList = 50;
constexpr std::chrono::milliseconds pauseInTyping{500};

using Key = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t, std::string_view>;

Key keyOf(const lsp::Diagnostic& diagnostic) {
    const auto [start, end] = diagnostic.range;
    return {start.line, start.character, end.line, end.character, diagnostic.message};
}

std::size_t hashOf(std::span<const lsp::Diagnostic> diagnostics) {
    std::size_t hash = 0;
    for (const lsp::Diagnostic& diagnostic : diagnostics)
        hash = hash * 31 + std::hash<std::string>()(diagnostic.message) + static_cast<std::size_t>(diagnostic.severity);
    return hash;
}

} // namespace

void DiagnosticBoard::post(const std::string& owner, ShaderReport report) {
    std::set<std::string> changed;
    if (auto own = report.extract(owner); own || byPath_.contains(owner)) {
        byPath_[owner].own = own ? std::optional(std::move(own.mapped())) : std::nullopt;
        changed.insert(owner);
    }

    std::map<std::string, SharedReport> shared;
    for (auto& [path, file] : report) {
        if (!file.diagnostics.empty())
            shared[path] = share(path, std::move(file), changed);
    }
    for (const auto& [path, old] : std::exchange(byOwner_[owner], shared)) {
        if (old.use_count() == 1)
            changed.insert(path);
    }
    if (shared.empty())
        byOwner_.erase(owner);
    shared.clear();

    for (const std::string& path : changed)
        publishOrPutOff(path);
}

DiagnosticBoard::SharedReport DiagnosticBoard::share(const std::string& path, FileReport report,
                                                     std::set<std::string>& changed) {
    std::weak_ptr<const FileReport>& entry = byPath_[path].others[toJson(report.version) + toJson(report.diagnostics)];
    if (SharedReport known = entry.lock())
        return known;
    changed.insert(path);
    SharedReport added = std::make_shared<const FileReport>(std::move(report));
    entry = added;
    return added;
}

std::optional<lsp::PublishDiagnosticsParams> DiagnosticBoard::gather(const std::string& path) {
    File& file = byPath_[path];
    std::erase_if(file.others, [](const auto& entry) { return entry.second.expired(); });
    lsp::PublishDiagnosticsParams params{.uri = files_.uriOf(path), .version = files_.versionOf(path)};
    const bool isOpen = params.version.has_value();
    // Its own check will publish. Until then the client's markers, which follow the text, are the better ones.
    if (isOpen && (!file.own || file.own->version != params.version))
        return std::nullopt;
    if (isOpen)
        params.diagnostics = file.own->diagnostics;

    std::set<Key> known;
    for (const lsp::Diagnostic& diagnostic :
         isOpen && !file.others.empty() ? std::span(file.own->diagnostics) : std::span<lsp::Diagnostic>())
        known.insert(keyOf(diagnostic));
    for (const auto& [content, weak] : file.others) {
        const SharedReport report = weak.lock();
        // What was found in an older text may be mended or misplaced, and its owner is looking again.
        if (report->version != params.version)
            continue;
        for (const lsp::Diagnostic& diagnostic : report->diagnostics) {
            if (known.insert(keyOf(diagnostic)).second)
                params.diagnostics.push_back(diagnostic);
        }
    }
    return params;
}

/// A long list that says nothing new waits for a pause in the typing. The client moves its markers meanwhile.
void DiagnosticBoard::publishOrPutOff(const std::string& path) {
    const std::optional<lsp::PublishDiagnosticsParams> params = gather(path);
    if (!params)
        return;
    const File& file = byPath_[path];
    if (!params->version || params->diagnostics.size() < longList || params->uri != file.publishedUri ||
        hashOf(params->diagnostics) != file.publishedHash) {
        publish(path, *params);
        return;
    }
    putOff_.insert(path);
    pause_.start(pauseInTyping, [this] {
        for (const std::string& waiting : std::exchange(putOff_, {})) {
            if (const std::optional<lsp::PublishDiagnosticsParams> latest = gather(waiting))
                publish(waiting, *latest);
        }
    });
}

void DiagnosticBoard::publish(const std::string& path, const lsp::PublishDiagnosticsParams& params) {
    putOff_.erase(path);
    File& file = byPath_[path];
    file.publishedHash = hashOf(params.diagnostics);
    if (const std::string earlier = std::exchange(file.publishedUri, params.uri);
        !earlier.empty() && earlier != params.uri)
        connection_.notify("textDocument/publishDiagnostics", lsp::PublishDiagnosticsParams{.uri = earlier});
    connection_.notify("textDocument/publishDiagnostics", params);
    if (!params.version && file.others.empty())
        byPath_.erase(path);
}

} // namespace glslayout
