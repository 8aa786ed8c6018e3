#pragma once

#include "protocol/messages/code_action.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {

std::vector<lsp::CodeAction> codeActions(LanguageServer& server, const lsp::CodeActionParams& params);
/// The same for a client that takes only commands, as far as it could run them.
std::vector<lsp::Command> commandsFor(LanguageServer& server, const lsp::CodeActionParams& params);

/// One `textDocument/codeAction` request on a file that has a unit, and the actions found so far.
struct CodeActionRequest {
    LanguageServer& server;
    const lsp::CodeActionParams& params;
    const Analysis& analysis;
    Span span;
    ClientLocations converter{server.documents};
    std::vector<lsp::CodeAction> actions;
};

// Each source of actions is a function that adds to a request, and is called in code_actions.cpp.

constexpr std::string_view quickFixKind = "quickfix";
/// On a macro that nothing defines, adds it to `glslayout.json`.
void addDefineMacroActions(CodeActionRequest& request);

constexpr std::string_view hostCodeKind = "refactor.extract.hostCode";
/// On the name of a block or struct, has the client copy or open its host code.
void addHostCodeActions(CodeActionRequest& request);

} // namespace glslayout
