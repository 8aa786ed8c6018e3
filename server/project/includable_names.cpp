#include "server/project/includable_names.hpp"

#include "analysis/support/text.hpp"
#include "server/platform/native_path.hpp"
#include "server/project/paths.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {
namespace {

/// The editor waits for the listing, so a huge folder is read only in part.
constexpr std::size_t mostEntries = 5'000;

bool mayBeIncluded(std::string_view name) {
    return isGlslName(name) || isHostHeaderName(name) || isOneOf(extensionOf(name), {"inc", "inl"});
}

void addNamesIn(const std::string& folder, const std::string& includer, std::vector<std::string>& names) {
    namespace fs = std::filesystem;
    const std::size_t first = names.size();
    std::size_t count = 0;
    std::error_code error;
    for (fs::directory_iterator entry(nativePath(folder), error);
         !error && entry != fs::end(entry) && ++count <= mostEntries; entry.increment(error)) {
        std::string name = portablePath(entry->path().filename());
        if (name.starts_with('.'))
            continue;
        if (std::error_code ignored; entry->is_directory(ignored))
            names.push_back(name + '/');
        else if (mayBeIncluded(name) && joinPath(folder, name) != includer)
            names.push_back(std::move(name));
    }
    std::sort(names.begin() + static_cast<std::ptrdiff_t>(first), names.end());
}

} // namespace

std::vector<std::string> includableNames(const Shader& shader, const std::string& includer, std::string_view folder) {
    std::vector<std::string> bases;
    if (isDiskPath(includer))
        bases.emplace_back(parentOf(includer));
    for (const std::vector<std::string>* more : {&shader.includeDirectories, &shader.inferredIncludeDirectories})
        bases.insert(bases.end(), more->begin(), more->end());
    std::string within(folder);
    std::ranges::replace(within, '\\', '/');
    std::vector<std::string> names;
    for (const std::string& base : bases)
        addNamesIn(normalizePath(within + '.', base), includer, names);
    return names;
}

} // namespace glslayout
