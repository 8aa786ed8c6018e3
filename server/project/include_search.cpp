#include "server/project/include_search.hpp"

#include "analysis/support/limits.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {

FileLookup IncludeSearch::resolve(const SourceFile& includer, std::string_view given, bool isAngled) {
    std::string name(given);
    std::ranges::replace(name, '\\', '/');
    const auto reached = reachedAs_.find(includer.path());
    const std::string& from = reached != reachedAs_.end()   ? reached->second
                              : isDiskPath(includer.path()) ? includer.path()
                                                            : shader_;
    // Headers that are included many times over are looked for once.
    const auto [known, isNew] = resolved_.try_emplace({foldersOfIncluders(from, isAngled), name, isAngled});
    if (isNew)
        known->second = search(from, std::get<0>(known->first), name, isAngled);
    return known->second;
}

/// glslc looks beside the nearest includer, and glslang then beside each of the others.
std::vector<std::string> IncludeSearch::foldersOfIncluders(const std::string& from, bool isAngled) {
    includers_.erase(std::ranges::find(includers_, from), includers_.end());
    includers_.push_back(from);
    std::vector<std::string> folders;
    for (auto file = includers_.rbegin(); file != includers_.rend() && !(isAngled && compiler_); ++file) {
        if (folders.empty() || compiler_ == Compiler::Glslang)
            folders.emplace_back(parentOf(*file));
    }
    return folders;
}

FileLookup IncludeSearch::search(const std::string& from, const std::vector<std::string>& near, const std::string& name,
                                 bool isAngled) {
    std::vector<std::string> folders = directories_;
    // A compiler would not look beside the includer for `<name>`, but that is the best guess once the rest fail.
    folders.insert(isAngled ? folders.end() : folders.begin(), near.begin(), near.end());
    FileLookup missing{.failure = "no such file"};
    for (const std::string& folder : folders) {
        const std::string path = normalizePath(name, folder);
        const FileStamp stamp = snapshot_.probe(path);
        if (stamp.isFile())
            return read(path);
        if (stamp.kind != FileStamp::Kind::Missing)
            missing = read(path);
    }
    if (compiler_)
        return missing;
    FileLookup found = searchWorkspace(from, name);
    return found.file || !found.failure.empty() ? found : missing;
}

/// Gives neither a file nor a failure if no file has that name.
FileLookup IncludeSearch::searchWorkspace(const std::string& from, const std::string& name) {
    std::vector<std::string> candidates;
    for (const IndexPtr& index : snapshot_.indexesFor(shader_))
        std::ranges::move(index->filesNamed(name), std::back_inserter(candidates));
    // The index may be a little behind the disk.
    std::erase_if(candidates, [&](const std::string& path) { return path == from || !snapshot_.probe(path).isFile(); });
    if (candidates.empty())
        return {};
    sortByDistance(candidates, from);

    const std::string_view nearest = candidates.front();
    const bool endsInName = comparablePath(nearest).ends_with(comparablePath(name));
    const std::string_view folder = parentOf(endsInName ? nearest.substr(0, nearest.size() - name.size()) : nearest);
    if (std::ranges::find(inferredDirectories, folder) == inferredDirectories.end())
        inferredDirectories.emplace_back(folder);

    FileLookup lookup = read(candidates.front());
    std::vector<SourcePtr> versions{lookup.file};
    for (const std::string& path : std::span(candidates).subspan(1)) {
        if (!lookup.file || stepsUp(from, path) > stepsUp(from, nearest) || versions.size() > limits::rivalIncludes + 1)
            break;
        const SourcePtr rival = read(path).file;
        const auto saysTheSame = [&](const SourcePtr& known) {
            return std::ranges::equal(known->tokens(), rival->tokens(), {}, &Token::text, &Token::text);
        };
        if (rival && std::ranges::none_of(versions, saysTheSame))
            versions.push_back(rival);
    }
    lookup.rivals.assign(versions.begin() + 1, versions.end());
    return lookup;
}

FileLookup IncludeSearch::read(const std::string& path) {
    FileLookup lookup = snapshot_.readShared(snapshot_.withoutLinks(path));
    if (lookup.file)
        reachedAs_.emplace(lookup.file->path(), path);
    return lookup;
}

} // namespace glslayout
