#pragma once

// The requests that an editor makes by itself to draw a file: its colours, folds and links.

#include "analysis/queries/inactive_text.hpp"
#include "protocol/reply.hpp"
#include "server/lsp/client_files.hpp"
#include "server/project/analysis.hpp"

namespace glslayout {

class LanguageServer;

/// What such a request is answered from.
struct DisplayedFile {
    /// The file as each section has it, with that section's shader. There is at least one.
    std::vector<FileView> views;
    std::vector<const Shader*> shaders;
    /// What was asked for.
    Span range;
    Snapshot& snapshot;
    const ClientFiles& client;

    /// For its text and lines, which all views share.
    const SourceFile& text() const { return *views.front().file; }
};

/// Gives JSON text. It may run on another thread, so it must read nothing of the session.
using DisplayAnswer = std::function<std::string(const DisplayedFile&)>;

/// Answers about a range, or else the whole file. Much text is left to another thread, so that no hover waits for it.
/// The result is null for a file that has no GLSL, or that the editor gives to a server for C or C++.
void answerForDisplay(LanguageServer& server, const std::string& uri, const std::optional<lsp::Range>& range,
                      const lsp::Reply& reply, DisplayAnswer answer);

/// Has a method whose parameters name a whole file answered in that way.
void handleForDisplay(LanguageServer& server, std::string_view method, DisplayAnswer answer);

} // namespace glslayout
