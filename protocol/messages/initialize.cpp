#include "protocol/messages/initialize.hpp"

#include "protocol/uri.hpp"

namespace glslayout::lsp {
namespace {

void writeCapabilities(JsonWriter& writer, const InitializeResult& result) {
    constexpr int incremental = 2;
    auto capabilities = writer.object();
    capabilities.field("positionEncoding", result.positionEncoding == PositionEncoding::Utf8 ? "utf-8" : "utf-16");
    capabilities.field("textDocumentSync", [&](JsonWriter& sync) {
        sync.object().field("openClose", true).field("change", incremental).field("save", true);
    });
    capabilities.field("workspace", objectWith("workspaceFolders", [](JsonWriter& folders) {
                           folders.object().field("supported", true).field("changeNotifications", true);
                       }));
    for (const std::string& provider : result.providers)
        capabilities.field(provider, true);
    for (const auto& provider : result.providersWithOptions)
        capabilities.field(provider.first, [&](JsonWriter& options) { options.raw(provider.second); });
}

} // namespace

void readJson(const Json& json, InitializeParams& params) {
    json.get("capabilities", params.capabilities);
    json.get("initializationOptions", params.initializationOptions);
    json.getIfPresent("workspaceFolders", params.workspaceFolders);

    std::string rootUri;
    std::string rootPath;
    json.getIfPresent("rootUri", rootUri);
    json.getIfPresent("rootPath", rootPath);
    if (rootUri.empty() && !rootPath.empty())
        rootUri = uriOfPath(rootPath);
    if (params.workspaceFolders.empty() && !rootUri.empty())
        params.workspaceFolders.push_back({.uri = rootUri});
}

void writeJson(JsonWriter& writer, const InitializeResult& result) {
    writer.object()
        .field("capabilities", [&](JsonWriter& capabilities) { writeCapabilities(capabilities, result); })
        .field("serverInfo", [&](JsonWriter& info) {
            info.object().field("name", result.serverName).field("version", result.serverVersion);
        });
}

} // namespace glslayout::lsp
