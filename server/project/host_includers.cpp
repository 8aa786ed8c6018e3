#include "server/project/host_includers.hpp"

#include "analysis/unit/inference.hpp"
#include "server/project/paths.hpp"
#include "server/project/readers.hpp"

#include <algorithm>
#include <set>

namespace glslayout {
namespace {

struct HostIncludes {
    std::vector<std::string> names;
};

HostIncludes readIncludes(Snapshot& snapshot, const std::string& path) {
    const FileStamp stamp = snapshot.probe(path);
    if (stamp.kind != FileStamp::Kind::Buffer)
        return {savedIncludeNames(snapshot.files(), path, stamp).value_or(std::vector<std::string>())};
    const SourcePtr file = snapshot.read(path).file;
    return {file ? includeNamesOf(*file) : std::vector<std::string>()};
}

/// A file beside the includer is found ahead of any namesake.
bool mayMean(Snapshot& snapshot, const std::string& includer, const std::string& name, const std::string& path) {
    if (comparablePath(fileNameOf(name)) != comparablePath(fileNameOf(path)))
        return false;
    const std::string beside = normalizePath(name, parentOf(includer));
    return snapshot.probe(beside).isFile() ? snapshot.withoutLinks(beside) == path : couldName(name, path);
}

} // namespace

std::vector<std::string> hostFilesAround(Snapshot& snapshot, const std::string& path) {
    std::set<std::string> paths;
    for (const IndexPtr& index : snapshot.indexesAround(path)) {
        paths.insert(index->hostFiles().begin(), index->hostFiles().end());
        paths.insert(index->foreignFiles().begin(), index->foreignFiles().end());
    }
    std::erase_if(paths, isGlslName);
    return {paths.begin(), paths.end()};
}

bool isIncludedByHost(Snapshot& snapshot, const std::string& path) {
    // A header that only shaders include is no way in for the host, whatever its extension.
    std::vector<std::string> headers = filesIncluding(snapshot, path);
    std::erase_if(headers, [](const std::string& file) { return stageOfFileName(fileNameOf(file)).has_value(); });
    const std::vector<std::string> hosts = hostFilesAround(snapshot, path);
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        snapshot.reportProgress(i, hosts.size());
        const std::string& host = hosts[i];
        const auto leadsIn = [&](const std::string& name) {
            const auto isMeant = [&](const std::string& file) { return mayMean(snapshot, host, name, file); };
            return isMeant(path) || std::ranges::any_of(headers, isMeant);
        };
        const auto includes =
            snapshot.remember<HostIncludes>(host, [&](Snapshot& tracked) { return readIncludes(tracked, host); });
        const bool isOnTheWay = isHostHeaderName(host) && std::ranges::count(headers, host) > 0;
        if (!isOnTheWay && std::ranges::any_of(includes->names, leadsIn))
            return true;
    }
    return false;
}

} // namespace glslayout
