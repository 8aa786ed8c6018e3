#include "protocol/messages/workspace.hpp"

namespace glslayout::lsp {

void readJson(const Json& json, WorkspaceFolder& folder) {
    json.get("uri", folder.uri);
    json.getIfPresent("name", folder.name);
}

void readJson(const Json& json, DidChangeWorkspaceFoldersParams& params) {
    json["event"].getIfPresent("added", params.added);
    json["event"].getIfPresent("removed", params.removed);
}

void readJson(const Json& json, DidChangeConfigurationParams& params) {
    json.get("settings", params.settings);
}

void readJson(const Json& json, FileEvent& event) {
    json.get("uri", event.uri);
    event.change = static_cast<FileChange>(
        json["type"].integer(static_cast<int>(FileChange::Created), static_cast<int>(FileChange::Deleted)));
}

void readJson(const Json& json, DidChangeWatchedFilesParams& params) {
    json.get("changes", params.events);
}

void writeJson(JsonWriter& writer, const ConfigurationItem& item) {
    writer.object().field("section", item.section).fieldIf(!item.scopeUri.empty(), "scopeUri", item.scopeUri);
}

void writeJson(JsonWriter& writer, const ConfigurationParams& params) {
    writer.object().field("items", params.items);
}

void writeJson(JsonWriter& writer, const RegistrationParams& params) {
    const auto watchers = [&](JsonWriter& inner) {
        inner.array(params.globPatterns, [&](const std::string& glob) { inner.object().field("globPattern", glob); });
    };
    const auto registration = [&](JsonWriter& inner) {
        inner.object()
            .field("id", params.method)
            .field("method", params.method)
            .fieldIf(!params.globPatterns.empty(), "registerOptions", objectWith("watchers", watchers));
    };
    writer.object().field("registrations", std::vector{registration});
}

} // namespace glslayout::lsp
