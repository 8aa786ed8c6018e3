#pragma once

#include "protocol/json.hpp"
#include "protocol/json_writer.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace glslayout::lsp {

struct WorkspaceFolder {
    std::string uri;
    std::string name;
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

enum class FileChange : std::uint8_t { Created = 1, Changed, Deleted };

struct FileEvent {
    /// May name a folder.
    std::string uri;
    FileChange change = FileChange::Changed;
};

struct DidChangeWatchedFilesParams {
    std::vector<FileEvent> events;
};

/// `client/registerCapability` for one method, which also serves as the registration's id.
struct RegistrationParams {
    std::string method;
    /// The files to watch, for `workspace/didChangeWatchedFiles`.
    std::vector<std::string> globPatterns;
};

void readJson(const Json& json, WorkspaceFolder& folder);
void readJson(const Json& json, DidChangeWorkspaceFoldersParams& params);
void readJson(const Json& json, DidChangeConfigurationParams& params);
void readJson(const Json& json, FileEvent& event);
void readJson(const Json& json, DidChangeWatchedFilesParams& params);
void writeJson(JsonWriter& writer, const ConfigurationItem& item);
void writeJson(JsonWriter& writer, const ConfigurationParams& params);
void writeJson(JsonWriter& writer, const RegistrationParams& params);

} // namespace glslayout::lsp
