#include "tests/fuzz/samples.hpp"

#include "analysis/dialects/embedded_shaders.hpp"
#include "server/project/file_store.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace glslayout::test {
namespace {

SourcePtr read(const std::string& path) {
    std::optional<std::string> text = std::filesystem::is_regular_file(path) ? readBytes(path) : std::nullopt;
    return text ? std::make_shared<const SourceFile>(path, std::move(*text)) : nullptr;
}

std::vector<std::string> sampleFolders(const std::vector<std::string>& usual) {
    const char* folder = std::getenv("GLSLAYOUT_SHADERS"); // NOLINT(concurrency-mt-unsafe): no test sets it
    return folder ? std::vector<std::string>{folder} : usual;
}

} // namespace

std::vector<SourcePtr> filesBelow(const std::vector<std::string>& folders) {
    std::vector<SourcePtr> files;
    for (const std::string& folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (SourcePtr file = read(normalizePath(entry.path().generic_string(), workingDirectory())))
                files.push_back(std::move(file));
        }
    }
    std::ranges::sort(files, {}, &SourceFile::path);
    return files;
}

std::vector<SourcePtr> sampleShaders() {
    std::vector<SourcePtr> files = filesBelow(sampleFolders({"examples", "tests"}));
    std::erase_if(files, [](const SourcePtr& file) { return file->tokens().empty() || !isGlslName(file->path()); });
    return files;
}

std::vector<SourcePtr> sampleHostFiles() {
    std::vector<SourcePtr> files = filesBelow(sampleFolders({"tests/fuzz/seeds/sections"}));
    std::erase_if(files, [](const SourcePtr& file) {
        const std::optional<StringSyntax> syntax = stringSyntaxOf(extensionOf(file->path()));
        return !syntax || embeddedShadersOf(file, *syntax).empty();
    });
    return files;
}

FileLookup NeighbourResolver::resolve(const SourceFile& includer, std::string_view name, bool /*isAngled*/) {
    const auto [entry, isNew] = known_.try_emplace(normalizePath(name, parentOf(includer.path())));
    if (isNew) {
        const SourcePtr file = read(entry->first);
        entry->second = {file, file ? "" : "no such file"};
    }
    return entry->second;
}

} // namespace glslayout::test
