// The commands of code actions. For a client that takes only commands, one names an action and holds no edit: that is
// worked out again when the command is run, so it is never one for an older text.

#include "analysis/support/format.hpp"
#include "protocol/messages/execute_command.hpp"
#include "protocol/messages/window.hpp"
#include "server/features/code_actions.hpp"
#include "server/features/features.hpp"

#include <algorithm>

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

void applyAction(LanguageServer& server, const ActionChoice& choice, const lsp::Reply& reply) {
    const auto findEdit = [choice, find = prepareCodeActions(server, choice.request)](Snapshot& snapshot,
                                                                                      const ClientFiles& files) {
        if (files.versionOf(ClientFiles::pathOf(choice.request.uri)) == choice.version) {
            std::vector<lsp::CodeAction> actions = find(snapshot, files);
            if (choice.index < actions.size() && actions[choice.index].title == choice.title &&
                actions[choice.index].disabledReason.empty())
                return toJson(lsp::ApplyEditParams{choice.title, std::move(actions[choice.index].edit)});
        }
        throw lsp::RpcError(lsp::ErrorCode::RequestFailed, "The text has changed since this action was offered");
    };
    server.projectRequests.start(codeActionRequest, findEdit, reply, [&server, reply](const std::string& edit) {
        server.connection.request<lsp::ApplyEditResult>(
            "workspace/applyEdit", [&](JsonWriter& writer) { writer.raw(edit); },
            [reply](const std::optional<lsp::ApplyEditResult>& result) {
                if (result && result->applied)
                    reply.send(nullptr);
                else
                    reply.fail(lsp::ErrorCode::RequestFailed, "The editor did not apply the edit");
            });
    });
}

std::vector<std::string_view> commandsOf(const lsp::ClientCapabilities& client) {
    std::vector<std::string_view> names;
    if (!client.codeActionLiterals && client.applyEdit)
        names.emplace_back(applyCommand);
    if (client.showDocument)
        names.emplace_back(selectCommand);
    return names;
}

void execute(LanguageServer& server, const lsp::ExecuteCommandParams& params, const lsp::Reply& reply) {
    if (std::ranges::count(commandsOf(server.client), params.command) == 0)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, format("there is no command `{}`", params.command));
    if (params.arguments.size() != 1)
        throw lsp::RpcError(lsp::ErrorCode::InvalidParams, "expected one argument");
    if (params.command == applyCommand) {
        applyAction(server, lsp::readParams<ActionChoice>(params.arguments.front()), reply);
        return;
    }
    server.connection.request("window/showDocument",
                              lsp::readParams<lsp::ShowDocumentParams>(params.arguments.front()));
    reply.send(nullptr);
}

} // namespace

std::vector<lsp::Command> commandsFor(std::span<const lsp::CodeAction> actions, const lsp::CodeActionParams& params,
                                      const ClientFiles& files, const lsp::ClientCapabilities& client) {
    const std::optional<std::int32_t> version = files.versionOf(ClientFiles::pathOf(params.uri));
    std::vector<lsp::Command> commands;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const lsp::CodeAction& action = actions[index];
        const std::vector arguments{ActionChoice{params, version, index, action.title}};
        if (action.edit.documents.empty() && action.command)
            commands.push_back(*action.command);
        else if (!action.edit.documents.empty() && client.applyEdit)
            commands.push_back({action.title, applyCommand, toJson(arguments)});
    }
    return commands;
}

void addActionCommands(LanguageServer& server) {
    server.offers.emplace_back([&server](lsp::InitializeResult& result) {
        if (const std::vector<std::string_view> names = commandsOf(server.client); !names.empty())
            result.providersWithOptions["executeCommandProvider"] = toJson(objectWith("commands", names));
    });
    server.connection.router.deferredRequest<lsp::ExecuteCommandParams>("workspace/executeCommand",
                                                                        std::bind_front(execute, std::ref(server)));
}

} // namespace glslayout
