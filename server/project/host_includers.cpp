#include "server/project/host_includers.hpp"

#include "server/project/paths.hpp"

#include <set>

namespace glslayout {
namespace {

struct HostIncludes {
    std::vector<std::string> names;
};

HostIncludes readIncludes(Snapshot& snapshot, const std::string& path) {
    const FileStamp stamp = snapshot.probe(path);
    if (stamp.kind != FileStamp::Kind::Buffer)
        return {includeNamesOnDisk(path, stamp).value_or(std::vector<std::string>())};
    const SourcePtr file = snapshot.read(path).file;
    return {file ? includeNamesOf(*file) : std::vector<std::string>()};
}

} // namespace

std::vector<std::string> hostFilesIncluding(Snapshot& snapshot, const std::string& path) {
    // By the last part of an included name: that name, and its includer.
    std::multimap<std::string, std::pair<std::string, std::string>> includes;
    for (const IndexPtr& index : snapshot.indexesFor(path)) {
        const std::vector<std::string>& hosts = index->hostFiles();
        for (std::size_t i = 0; i < hosts.size(); ++i) {
            snapshot.reportProgress(i, hosts.size());
            const auto own = snapshot.remember<HostIncludes>(
                hosts[i], [&](Snapshot& tracked) { return readIncludes(tracked, hosts[i]); });
            for (const std::string& name : own->names)
                includes.emplace(comparablePath(fileNameOf(name)), std::pair(name, hosts[i]));
        }
    }

    std::vector<std::string> found{path};
    std::set<std::string> seen{path};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (auto [it, end] = includes.equal_range(comparablePath(fileNameOf(found[i]))); it != end; ++it) {
            const auto& [name, includer] = it->second;
            if (couldName(name, found[i]) && seen.insert(includer).second)
                found.push_back(includer);
        }
    }
    found.erase(found.begin());
    return found;
}

} // namespace glslayout
