#include "server/lsp/editor_settings.hpp"

#include "analysis/support/format.hpp"
#include "protocol/messages/window.hpp"
#include "server/lsp/documents.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

constexpr const char* sectionName = "glslayout";

const Json& valueOr(const Json& json, const Json& fallback) {
    return json.hasValue() ? json : fallback;
}

} // namespace

void EditorSettings::initialize(const lsp::InitializeParams& params) {
    section_ = initialSection_ = params.initializationOptions["settings"];
    addFolders(params.workspaceFolders);
}

void EditorSettings::fetch() {
    if (!client_.configuration)
        return;
    lsp::ConfigurationParams params{{{sectionName}}};
    for (const Folder& folder : folders_)
        params.items.push_back({sectionName, folder.uri});
    // Only the answer to the last request is known to be about the folders and settings of now.
    connection_.request<std::vector<Json>>("workspace/configuration", params,
                                           [this, number = ++fetchCount_](std::optional<std::vector<Json>> sections) {
                                               if (sections && number == fetchCount_)
                                                   receive(std::move(*sections));
                                           });
}

void EditorSettings::change(const lsp::DidChangeConfigurationParams& params) {
    if (client_.configuration)
        fetch();
    else if (params.settings.hasValue())
        receive({valueOr(params.settings[sectionName], params.settings)});
}

void EditorSettings::changeFolders(const lsp::DidChangeWorkspaceFoldersParams& params) {
    for (const lsp::WorkspaceFolder& removed : params.removed)
        std::erase_if(folders_, [&](const Folder& folder) { return folder.path == Documents::pathOf(removed.uri); });
    addFolders(params.added);
    fetch();
}

void EditorSettings::addFolders(const std::vector<lsp::WorkspaceFolder>& added) {
    for (const lsp::WorkspaceFolder& folder : added) {
        std::string path = Documents::pathOf(folder.uri);
        if (isDiskPath(path) && std::ranges::count(folders_, path, &Folder::path) == 0)
            folders_.push_back({folder.uri, std::move(path)});
    }
    // First, since indexing starts at once and must know what to leave out.
    apply(section_, folders_);
    std::vector<std::string> paths;
    std::ranges::transform(folders_, std::back_inserter(paths), &Folder::path);
    project_.setFolders(paths);
}

void EditorSettings::receive(std::vector<Json> sections) {
    sections.resize(1 + folders_.size());
    const Json& section = valueOr(sections.front(), initialSection_);
    // New settings have every document analysed again.
    bool differs = section.dump() != section_.dump();
    std::vector<Folder> folders = folders_;
    for (std::size_t i = 0; i < folders.size(); ++i)
        differs |= std::exchange(folders[i].section, sections[i + 1]).dump() != sections[i + 1].dump();
    if (differs)
        apply(section, std::move(folders));
}

void EditorSettings::apply(Json section, std::vector<Folder> folders) {
    std::vector<Folder> scopes = folders;
    if (scopes.empty())
        scopes.push_back({.path = workingDirectory()});
    std::vector<Configuration> configurations;
    configurations.reserve(scopes.size());
    std::vector<std::string> mistakes;
    for (const Folder& folder : scopes)
        configurations.push_back(readEditorSettings(valueOr(folder.section, section), folder.path, &mistakes));
    report({mistakes.begin(), mistakes.end()});
    section_ = std::move(section);
    folders_ = std::move(folders);
    const auto excludesFiles = [](const Configuration& configuration) { return !configuration.exclude.empty(); };
    const bool hadExclusions = std::exchange(hasExclusions_, std::ranges::any_of(configurations, excludesFiles));
    project_.setConfigurations(std::move(configurations));
    if (hadExclusions || hasExclusions_)
        project_.refreshIndexes(Project::Refresh::InBackground);
}

void EditorSettings::report(std::set<std::string> mistakes) {
    std::string news;
    for (const std::string& mistake : mistakes) {
        if (!reported_.contains(mistake))
            append(news, "\n{}", mistake);
    }
    reported_ = std::move(mistakes);
    if (news.empty())
        return;
    const bool isOne = news.rfind('\n') == 0;
    const std::string message = isOne ? format("glslayout ignores the setting {}", news.substr(1))
                                      : format("glslayout ignores these settings:{}", news);
    connection_.notify("window/showMessage", lsp::MessageParams{lsp::MessageType::Warning, message});
}

} // namespace glslayout
