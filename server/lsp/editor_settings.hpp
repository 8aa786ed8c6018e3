#pragma once

#include "protocol/connection.hpp"
#include "protocol/messages/initialize.hpp"
#include "server/project/project.hpp"

#include <set>

namespace glslayout {

/// The editor's folders and its `glslayout` settings, which it keeps the project told of.
class EditorSettings {
public:
    EditorSettings(lsp::Connection& connection, Project& project, const lsp::ClientCapabilities& client)
        : connection_(connection), project_(project), client_(client) {}

    /// A setting of the whole editor.
    Json operator[](std::string_view key) const { return section_[key]; }
    bool hasFolders() const { return !folders_.empty(); }

    void initialize(const lsp::InitializeParams& params);
    /// Asks for the settings, if the client can be asked.
    void fetch();
    void change(const lsp::DidChangeConfigurationParams& params);
    void changeFolders(const lsp::DidChangeWorkspaceFoldersParams& params);

private:
    struct Folder {
        /// As the client spells it.
        std::string uri;
        std::string path;
        /// Without a value where the whole editor's applies.
        Json section;
    };

    void addFolders(const std::vector<lsp::WorkspaceFolder>& added);
    /// `sections` are the whole editor's, then each folder's.
    void receive(std::vector<Json> sections);
    /// A setting with a mistake is left out, and the rest apply.
    void apply(Json section, std::vector<Folder> folders);
    /// Tells the user of each mistake once, for as long as it stands.
    void report(std::set<std::string> mistakes);

    lsp::Connection& connection_;
    Project& project_;
    const lsp::ClientCapabilities& client_;
    /// From `initializationOptions`. It applies while the editor has no section.
    Json initialSection_;
    Json section_;
    std::vector<Folder> folders_;
    std::set<std::string> reported_;
    std::uint64_t fetchCount_ = 0;
    bool hasExclusions_ = false;
};

} // namespace glslayout
