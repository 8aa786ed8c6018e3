#pragma once

#include "protocol/connection.hpp"
#include "protocol/event_loop.hpp"
#include "server/lsp/diagnostic_report.hpp"

#include <set>

namespace glslayout {

/// Publishes each file's diagnostics as the union of what all reports say of it, each diagnostic once.
class DiagnosticBoard {
public:
    DiagnosticBoard(lsp::Connection& connection, lsp::EventLoop& loop, const ClientFiles& files)
        : connection_(connection), files_(files), pause_(loop) {}

    /// Replaces the owner's last report. The owner is the path of an open document, whose diagnostics are then always
    /// sent, or the key of a shader that is checked in the background. An empty report removes it.
    void post(const std::string& owner, ShaderReport report);

private:
    using SharedReport = std::shared_ptr<const FileReport>;

    struct File {
        /// That of the document itself, if it is open and has been checked.
        std::optional<FileReport> own;
        /// Those of others, by their content. Thousands of shaders may say the same of a header.
        std::map<std::string, std::weak_ptr<const FileReport>> others;
        /// How the file was spelled when its diagnostics were sent, so that they are cleared under the same URI.
        std::string publishedUri;
        /// Of what they said, wherever they stood.
        std::size_t publishedHash = 0;
    };

    /// Gives the equal report that the file has, or else adds this one and notes the file in `changed`.
    SharedReport share(const std::string& path, FileReport report, std::set<std::string>& changed);
    /// Nothing while an open file's own check is behind its text.
    std::optional<lsp::PublishDiagnosticsParams> gather(const std::string& path);
    void publishOrPutOff(const std::string& path);
    void publish(const std::string& path, const lsp::PublishDiagnosticsParams& params);

    lsp::Connection& connection_;
    const ClientFiles& files_;
    std::map<std::string, File> byPath_;
    /// By owner and then by path, what keeps `File::others` alive.
    std::map<std::string, std::map<std::string, SharedReport>> byOwner_;
    /// The files that are published once `pause_` is over.
    std::set<std::string> putOff_;
    lsp::Timer pause_;
};

} // namespace glslayout
