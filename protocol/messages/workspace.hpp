#pragma once

#include "protocol/json/json.hpp"
#include "protocol/json/json_writer.hpp"

#include <string>
#include <vector>

namespace glslayout::lsp {

struct WorkspaceFolder {
    std::string uri;
};

struct DidChangeWorkspaceFoldersParams {
    std::vector<WorkspaceFolder> added;
    std::vector<WorkspaceFolder> removed;
};

struct DidChangeConfigurationParams {
    /// Null from a client that expects to be asked through `workspace/configuration`.
    Json settings;
};

struct ConfigurationItem {
    std::string section;
    /// Empty for the settings of the whole editor.
    std::string scopeUri;
};

/// `workspace/configuration`. Its result is a `std::vector<Json>` in the same order, any entry of which may be null.
struct ConfigurationParams {
    std::vector<ConfigurationItem> items;
};

struct FileEvent {
    /// May name a folder.
    std::string uri;
    bool isDeletion = false;
};

struct DidChangeWatchedFilesParams {
    std::vector<FileEvent> events;
};

struct FileWatcher {
    std::string globPattern;
    bool onlyDeletions = false;
};

/// `client/registerCapability` for one method, which also serves as the registration's id.
struct RegistrationParams {
    std::string method;
    /// For `workspace/didChangeWatchedFiles`.
    std::vector<FileWatcher> watchers;
};

void readJson(const Json& json, WorkspaceFolder& folder);
void readJson(const Json& json, DidChangeWorkspaceFoldersParams& params);
void readJson(const Json& json, DidChangeConfigurationParams& params);
void readJson(const Json& json, FileEvent& event);
void readJson(const Json& json, DidChangeWatchedFilesParams& params);
void writeJson(JsonWriter& writer, const ConfigurationItem& item);
void writeJson(JsonWriter& writer, const ConfigurationParams& params);
void writeJson(JsonWriter& writer, const FileWatcher& watcher);
void writeJson(JsonWriter& writer, const RegistrationParams& params);

} // namespace glslayout::lsp
