#pragma once

#include "protocol/messages/code_action.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {

/// Gives the actions for a request. Proving a fix may read the whole project, so this is called as part of a
/// `ProjectRequests::Work`.
using ActionFinder = std::function<std::vector<lsp::CodeAction>(Snapshot&, const ClientFiles&)>;

/// Takes from the session, on the loop, all that finding them needs.
ActionFinder prepareCodeActions(LanguageServer& server, const lsp::CodeActionParams& params);

constexpr ProjectRequests::Kind codeActionRequest{.title = "Checking fixes", .editsFiles = true};

/// The same actions for a client that takes only commands, as far as it could run them.
std::vector<lsp::Command> commandsFor(std::span<const lsp::CodeAction> actions, const lsp::CodeActionParams& params,
                                      const ClientFiles& files, const lsp::ClientCapabilities& client);

/// The command that selects a range in a file. Its argument is a `ShowDocumentParams`.
constexpr const char* selectCommand = "glslayout.selectRange";

/// One `textDocument/codeAction` request on a file that has a unit, and the actions found so far.
struct CodeActionRequest {
    const lsp::CodeActionParams& params;
    const lsp::ClientCapabilities& client;
    bool hasClientCommands = false;
    Snapshot& snapshot;
    const ClientFiles& files;
    const Analysis& analysis;
    /// Those that came from glslang's messages, if they are in.
    std::span<const Finding> compileFindings;
    const TwinReport& twins;
    Span span = files.spanOf(*analysis.file, params.range);
    ClientLocations converter{files};
    std::vector<lsp::CodeAction> actions;
};

// Each source of actions is a function that adds to a request, and is called in code_actions.cpp.

constexpr std::string_view quickFixKind = "quickfix";
/// On a macro that nothing defines, defines it for the shader in `glslayout.json`.
void addDefineMacroActions(CodeActionRequest& request);

constexpr std::string_view hostCodeKind = "refactor.extract.hostCode";
/// On the name of a block or struct, has the client copy or open its host code.
void addHostCodeActions(CodeActionRequest& request);

} // namespace glslayout
