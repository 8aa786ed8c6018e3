#include "server/project/host_mentions.hpp"

#include "analysis/dialects/host_strings.hpp"
#include "analysis/support/format.hpp"
#include "server/project/host_scan.hpp"
#include "server/project/paths.hpp"
#include "server/project/shaders.hpp"

#include <algorithm>

namespace glslayout {
namespace {

template <typename Visit>
void forEachHostFile(Snapshot& snapshot, const std::vector<IndexPtr>& indexes, const Visit& visit) {
    for (const HostScanPtr& scan : snapshot.hostScansOf(indexes))
        std::ranges::for_each(scan->files(), visit);
}

bool isHostCode(Snapshot& snapshot, const std::string& path) {
    return stringSyntaxOf(extensionOf(path)) && shaderFileAt(snapshot, path)->isHostCode;
}

/// Host code may name the compiled `a.vert.spv` of `a.vert.glsl`.
bool mayMean(std::string_view name, std::string_view path) {
    const std::string_view written = fileNameOf(name);
    return fileNameOf(path).starts_with(written) && (couldName(name, path) || couldName(format("{}.glsl", name), path));
}

/// The only shader that a name could mean, or else the only one in or below the host file's folder. Empty if none is.
std::string shaderNamed(Snapshot& snapshot, const std::vector<IndexPtr>& indexes, const std::string& name,
                        const std::string& host) {
    std::set<std::string> found;
    for (const IndexPtr& index : indexes) {
        for (const std::string& spelling : {name, name + ".glsl"})
            std::ranges::move(index->filesNamed(spelling), std::inserter(found, found.end()));
    }
    const auto isNear = [&](const std::string& path) { return isBelow(path, parentOf(host)); };
    if (std::ranges::any_of(found, isNear))
        std::erase_if(found, std::not_fn(isNear));
    // The same shader in HLSL often has the same name.
    constexpr std::size_t mostLanguages = 4;
    if (found.size() <= mostLanguages)
        std::erase_if(found, [&](const std::string& path) { return !shaderFileAt(snapshot, path)->isShader; });
    return found.size() == 1 ? *found.begin() : "";
}

/// The folder of the nearest `Cargo.toml` in the workspace that names vulkano. Empty if there is none.
std::string vulkanoCrateOf(Snapshot& snapshot, const std::string& path) {
    const std::string root = snapshot.rootOf(path);
    for (std::string_view folder = parentOf(path); !root.empty() && folder.size() >= root.size();
         folder = parentOf(folder)) {
        const SourcePtr manifest = snapshot.read(joinPath(folder, "Cargo.toml")).file;
        if (manifest && manifest->text().find("vulkano") != std::string::npos)
            return std::string(folder);
    }
    return {};
}

} // namespace

std::set<std::string> hostFilesWithGlsl(Snapshot& snapshot, const std::vector<IndexPtr>& indexes) {
    std::set<std::string> paths;
    forEachHostFile(snapshot, indexes, [&](const HostMentions& host) {
        if (host.holdsGlsl)
            paths.insert(host.path);
    });
    for (const auto& [path, buffer] : snapshot.buffers().byPath) {
        if (isHostCode(snapshot, path))
            paths.insert(path);
    }
    return paths;
}

std::set<std::string> hostFilesNaming(Snapshot& snapshot, const std::vector<IndexPtr>& indexes,
                                      const std::string& path) {
    std::set<std::string> paths;
    const auto namesIt = [&](const std::string& name) { return couldName(name, path); };
    forEachHostFile(snapshot, indexes, [&](const HostMentions& host) {
        if (std::ranges::any_of(host.includes, namesIt))
            paths.insert(host.path);
    });
    for (const auto& [includer, buffer] : snapshot.buffers().byPath) {
        if (std::ranges::any_of(buffer->includes, namesIt) && isHostCode(snapshot, includer))
            paths.insert(includer);
    }
    return paths;
}

std::vector<std::vector<std::string>> pipelinesLoadedWith(Snapshot& snapshot, const std::string& path) {
    std::vector<std::vector<std::string>> pipelines;
    const std::vector<IndexPtr> indexes = isGlslName(path) ? snapshot.indexesFor(path) : std::vector<IndexPtr>();
    forEachHostFile(snapshot, indexes, [&](const HostMentions& host) {
        for (const std::vector<std::string>& names : host.pipelines) {
            if (std::ranges::none_of(names, [&](const std::string& name) { return mayMean(name, path); }))
                continue;
            std::vector<std::string> paths;
            std::ranges::transform(names, std::back_inserter(paths), [&](const std::string& name) {
                return shaderNamed(snapshot, indexes, name, host.path);
            });
            if (std::ranges::count(paths, path) > 0 && std::ranges::none_of(paths, &std::string::empty))
                pipelines.push_back(std::move(paths));
        }
    });
    return pipelines;
}

std::vector<Variant> macroCommandsFor(Snapshot& snapshot, const std::string& path) {
    std::vector<Variant> commands;
    // This is on the way to a hover, so no other project waits for its index here.
    if (!isGlslName(path) || vulkanoCrateOf(snapshot, path).empty())
        return commands;
    forEachHostFile(snapshot, snapshot.indexesFor(path), [&](const HostMentions& host) {
        for (const auto& [name, options] : host.compiledFiles) {
            // A path starts at the Rust file or, in earlier releases of vulkano, at its crate.
            if (!couldName(name, path) || (normalizePath(name, parentOf(host.path)) != path &&
                                           normalizePath(name, vulkanoCrateOf(snapshot, host.path)) != path))
                continue;
            const auto isSame = [&, &given = options](const Variant& known) { return known.settings.options == given; };
            if (std::ranges::none_of(commands, isSame))
                commands.push_back({format("{} {}", fileNameOf(host.path), commands.size() + 1), {options}});
        }
    });
    return commands;
}

} // namespace glslayout
