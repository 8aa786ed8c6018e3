#include "server/lsp/workspace_codebase.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

/// The index goes by names alone, so it also lists the includers of a file's namesakes. `paths` are the file and those.
bool mayRead(const TokenStream& stream, std::span<const std::string> paths) {
    const auto isOpenQuestion = [&](const SourceFile& file, const std::string& name) {
        const auto isResolved = [&](const Include& include) {
            return include.file && include.location.file == &file && include.name == name;
        };
        return std::ranges::none_of(stream.includes, isResolved) &&
               std::ranges::any_of(paths, [&](const std::string& path) { return couldName(name, path); });
    };
    return stream.findFile(paths.front()) || std::ranges::any_of(stream.files, [&](const SourcePtr& file) {
               return std::ranges::any_of(includeNamesOf(*file), std::bind_front(isOpenQuestion, std::cref(*file)));
           });
}

} // namespace

WorkspaceCodebase::WorkspaceCodebase(Workspace& workspace, Documents& documents, Purpose purpose)
    : workspace_(workspace), documents_(documents), purpose_(purpose) {
    if (purpose == Purpose::Editing)
        workspace.refreshIndexes(Workspace::Refresh::AndWait);
}

Codebase::Readers WorkspaceCodebase::readersOf(const SourceFile& file) {
    std::vector<std::string> paths = filesIncluding(file.path());
    paths.insert(paths.begin(), file.path());
    Readers readers;
    if (purpose_ == Purpose::Editing && !stageOfFileName(file.name()))
        readers.failure = findUnreadableFile();
    std::set<const Unit*> seen;
    for (const std::string& path : paths) {
        const Readers& shader = shaderFor(path);
        if (readers.failure.empty())
            readers.failure = shader.failure;
        std::ranges::copy_if(shader.units, std::back_inserter(readers.units), [&](const UnitPtr& unit) {
            return seen.insert(unit.get()).second && mayRead(unit->stream, paths);
        });
    }
    return readers;
}

SourcePtr WorkspaceCodebase::findInclude(const Unit& unit, const SourceFile& includer, std::string_view name,
                                         bool /*isAngled*/) {
    std::string wanted(name);
    std::ranges::replace(wanted, '\\', '/');
    std::vector<std::string> candidates{normalizePath(wanted, parentOf(includer.path()))};
    // The folders of the files that were found stand for the include directories that lie outside the workspace.
    for (const SourcePtr& file : unit.stream.files)
        candidates.push_back(normalizePath(wanted, parentOf(file->path())));
    if (indexedFiles_.empty())
        indexedFiles_ = workspace_.indexedFiles();
    std::ranges::copy_if(indexedFiles_, std::back_inserter(candidates), std::bind_front(couldName, wanted));
    for (const std::string& path : candidates) {
        if (FileStamps unwatched; SourcePtr file = workspace_.files.read(path, unwatched).file)
            return file;
    }
    return nullptr;
}

std::vector<std::string> WorkspaceCodebase::filesIncluding(const std::string& path) {
    Dependencies asked;
    std::vector<std::string> paths = workspace_.filesIncluding(path, asked);
    if (!asked.awaitsIndex())
        return paths;
    workspace_.refreshIndexes(Workspace::Refresh::AndWait);
    return workspace_.filesIncluding(path, asked = {});
}

const Codebase::Readers& WorkspaceCodebase::shaderFor(const std::string& path) {
    if (const auto known = shaders_.find(path); known != shaders_.end())
        return known->second;
    const AnalysisPtr analysis = documents_.analysisAt(path);
    if (!analysis->unit) {
        const std::string& why = analysis->failure;
        return shaders_[path] = {.failure = why.empty() ? "" : format("{} cannot be read: {}", fileNameOf(path), why)};
    }
    const std::string& root = analysis->unit->stream.root().path();
    const auto [shader, isNew] = shaders_.try_emplace(root, Readers{{analysis->unit}});
    if (isNew && analysis->configuration.fault)
        shader->second.failure = format("{} has a mistake, so its variants are not known", configurationName);
    for (const std::string& variant : isNew ? analysis->variants : std::vector<std::string>()) {
        if (UnitPtr unit =
                variant == analysis->variant ? nullptr : workspace_.analyseAlone(root, {.variant = variant}).unit)
            shader->second.units.push_back(std::move(unit));
    }
    return shaders_[path] = shader->second;
}

/// The index cannot tell what such a file includes.
std::string WorkspaceCodebase::findUnreadableFile() {
    for (const std::string& path : workspace_.indexedFiles()) {
        FileStamps unwatched;
        const FileStamp stamp = workspace_.files.probe(path, unwatched);
        if (stamp.kind == FileStamp::Kind::Regular && (stamp.size > limits::fileBytes || !readBytes(path)))
            return format("{} cannot be read, and may include the declaration", fileNameOf(path));
    }
    return {};
}

} // namespace glslayout
