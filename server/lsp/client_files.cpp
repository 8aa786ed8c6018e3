#include "server/lsp/client_files.hpp"

#include "protocol/uri.hpp"
#include "server/project/paths.hpp"
#include "server/render/position_converter.hpp"

namespace glslayout {

std::string ClientFiles::pathOf(const std::string& uri) {
    const std::optional<std::string> path = lsp::pathOfUri(uri);
    return path ? normalizePath(*path, "") : uri;
}

std::string ClientFiles::uriOf(const std::string& path) const {
    const auto open = openFiles_.find(path);
    return open != openFiles_.end() ? open->second.uri : isDiskPath(path) ? lsp::uriOfPath(path) : path;
}

std::optional<std::int32_t> ClientFiles::versionOf(const std::string& path) const {
    const auto open = openFiles_.find(path);
    return open == openFiles_.end() ? std::nullopt : std::optional(open->second.version);
}

std::string_view ClientFiles::languageOf(const std::string& path) const {
    const auto open = openFiles_.find(path);
    return open == openFiles_.end() ? std::string_view() : open->second.language;
}

void ClientFiles::setLanguage(const std::string& path, std::string language) {
    openFiles_.at(path).language = std::move(language);
}

std::uint32_t ClientFiles::offsetOf(const SourceFile& file, lsp::Position position) const {
    return glslayout::offsetOf(file.text(), file.lines(), position, encoding);
}

Span ClientFiles::spanOf(const SourceFile& file, const lsp::Range& range) const {
    return {offsetOf(file, range.start), offsetOf(file, range.end)};
}

} // namespace glslayout
