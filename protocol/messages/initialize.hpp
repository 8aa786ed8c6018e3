#pragma once

#include "protocol/messages/capabilities.hpp"
#include "protocol/messages/workspace.hpp"

#include <map>
#include <string>
#include <vector>

namespace glslayout::lsp {

struct InitializeParams {
    ClientCapabilities capabilities;
    /// From `workspaceFolders`, else the older `rootUri` or `rootPath`. Empty if no folder is open.
    std::vector<WorkspaceFolder> workspaceFolders;
    Json initializationOptions;
};

/// Incremental text sync and changes of workspace folder are always offered.
struct InitializeResult {
    std::string serverName;
    std::string serverVersion;
    PositionEncoding positionEncoding = PositionEncoding::Utf16;
    /// The features whose capability is just `true`, such as "hoverProvider".
    std::vector<std::string> providers;
    /// The features whose capability is anything else, with it as JSON.
    std::map<std::string, std::string> providersWithOptions;
};

void readJson(const Json& json, InitializeParams& params);
void writeJson(JsonWriter& writer, const InitializeResult& result);

} // namespace glslayout::lsp
