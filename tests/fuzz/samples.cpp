#include "tests/fuzz/samples.hpp"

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
    const char* folder = std::getenv("GLSLAYOUT_SHADERS"); // NOLINT(concurrency-mt-unsafe): no test sets it
    std::vector<SourcePtr> files = folder ? filesBelow({folder}) : filesBelow({"examples", "tests"});
    std::erase_if(files, [](const SourcePtr& file) { return file->tokens().empty() || !isGlslName(file->path()); });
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
