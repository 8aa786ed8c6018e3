// Code actions for a client that takes only commands. A command names an action and holds no edit: that is worked out
// again when the command is run, so it is never one for an older text.

#include "analysis/support/format.hpp"
#include "protocol/messages/execute_command.hpp"
#include "server/features/code_actions.hpp"
#include "server/features/features.hpp"

namespace glslayout {
namespace {

constexpr const char* applyCommand = "glslayout.applyCodeAction";

/// The command's one argument: a request, and which of its actions is meant.
struct ActionChoice {
    lsp::CodeActionParams request;
    std::optional<std::int32_t> version;
    std::size_t index = 0;
    std::string title;
};

void readJson(const Json& json, ActionChoice& choice) {
    json.get("request", choice.request);
    json.get("version", choice.version);
    json.get("index", choice.index);
    json.get("title", choice.title);
}

void writeJson(JsonWriter& writer, const ActionChoice& choice) {
    writer.object()
        .field("request", choice.request)
        .field("version", choice.version)
        .field("index", choice.index)
        .field("title", choice.title);
}

lsp::ApplyEditParams editOf(LanguageServer& server, const ActionChoice& choice) {
    if (server.documents.versionOf(Documents::pathOf(choice.request.uri)) == choice.version) {
        std::vector<lsp::CodeAction> actions = codeActions(server, choice.request);
        if (choice.index < actions.size() && actions[choice.index].title == choice.title)
            return {choice.title, std::move(actions[choice.index].edit)};
    }
    throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "The text has changed since this action was offered");
}

void execute(LanguageServer& server, const lsp::ExecuteCommandParams& params, const lsp::Reply& reply) {
    if (params.command != applyCommand || !server.client.applyEdit)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("there is no command `{}`", params.command));
    if (params.arguments.size() != 1)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, "expected one argument");
    server.connection.request<lsp::ApplyEditResult>(
        "workspace/applyEdit", editOf(server, lsp::readParams<ActionChoice>(params.arguments.front())),
        [reply](const std::optional<lsp::ApplyEditResult>& result) {
            if (result && result->applied)
                reply.send(nullptr);
            else
                reply.fail(lsp::ErrorCode::RequestFailed, "The editor did not apply the edit");
        });
}

} // namespace

std::vector<lsp::Command> commandsFor(LanguageServer& server, const lsp::CodeActionParams& params) {
    const std::optional<std::int32_t> version = server.documents.versionOf(Documents::pathOf(params.uri));
    const std::vector<lsp::CodeAction> actions = codeActions(server, params);
    std::vector<lsp::Command> commands;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const lsp::CodeAction& action = actions[index];
        const std::vector arguments{ActionChoice{params, version, index, action.title}};
        if (action.command)
            commands.push_back(*action.command);
        else if (server.client.applyEdit)
            commands.push_back({action.title, applyCommand, toJson(arguments)});
    }
    return commands;
}

void addActionCommands(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        if (!server.client.codeActionLiterals && server.client.applyEdit)
            result.providersWithOptions["executeCommandProvider"] =
                toJson(objectWith("commands", std::vector{applyCommand}));
    });
    server.connection.router.deferredRequest<lsp::ExecuteCommandParams>("workspace/executeCommand",
                                                                        std::bind_front(execute, std::ref(server)));
}

} // namespace glslayout
