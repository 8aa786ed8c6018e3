#include "protocol/messages/workspace.hpp"

namespace glslayout::lsp {

void readJson(const Json& json, WorkspaceFolder& folder) {
    json.get("uri", folder.uri);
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
    constexpr int deleted = 3;
    event.isDeletion = json["type"].as<int>() == deleted;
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

void writeJson(JsonWriter& writer, const FileWatcher& watcher) {
    constexpr int deletions = 4;
    writer.object().field("globPattern", watcher.globPattern).fieldIf(watcher.onlyDeletions, "kind", deletions);
}

void writeJson(JsonWriter& writer, const RegistrationParams& params) {
    const auto registration = [&](JsonWriter& inner) {
        inner.object()
            .field("id", params.method)
            .field("method", params.method)
            .fieldIf(!params.watchers.empty(), "registerOptions", objectWith("watchers", params.watchers));
    };
    writer.object().field("registrations", std::vector{registration});
}

} // namespace glslayout::lsp
