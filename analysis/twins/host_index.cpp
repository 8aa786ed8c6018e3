#include "analysis/twins/host_index.hpp"

#include "analysis/support/text.hpp"

#include <set>

namespace glslayout {
namespace {

using File = HostIndex::File;

std::size_t sharedFolders(std::string_view a, std::string_view b) {
    return std::count(a.begin(), std::ranges::mismatch(a, b).in1, '/');
}

/// The file that ranks above all others. Null if two tie.
template <typename Range>
const File* soleBest(const Range& files, const auto& rankOf) {
    const auto best = std::ranges::max_element(files, {}, rankOf);
    if (best == files.end() || std::ranges::count(files, rankOf(*best), rankOf) > 1)
        return nullptr;
    return *best;
}

/// `a/b.h` for `../a/b.h`.
std::string_view withoutDots(std::string_view name) {
    const std::size_t dots = name.rfind("./");
    return dots == std::string_view::npos ? name : name.substr(dots + 2);
}

/// Where an include leads from its own file's folder.
std::string besideFile(std::string_view from, std::string_view name) {
    std::string path(folderOf(from));
    forEachPart(name, '/', [&](std::string_view part) {
        if (part == ".." && !path.empty())
            path.resize(folderOf(std::string_view(path).substr(0, path.size() - 1)).size());
        else if (part != ".")
            path.append(part).push_back('/');
    });
    return path.substr(0, path.size() - 1);
}

/// How many of the folders that a string names lie on a shader's path.
std::size_t namedFolders(std::string_view mention, std::string_view shader) {
    std::size_t count = 0;
    forEachPart(folderOf(mention), '/', [&](std::string_view folder) {
        count += shader.find('/' + std::string(folder) + '/') != std::string_view::npos ? 1 : 0;
    });
    return count;
}

bool isGoodPart(std::size_t shared, std::size_t ofShader) {
    return shared >= 2 && 3 * shared >= ofShader;
}

/// The files that `next` leads to from `start`, nearest first, `start` included.
std::vector<const File*> closure(std::vector<const File*> start, std::vector<const File*> File::* next) {
    std::set<const File*> seen(start.begin(), start.end());
    for (std::size_t index = 0; index < start.size(); ++index) {
        for (const File* file : start[index]->*next) {
            if (file && seen.insert(file).second)
                start.push_back(file);
        }
    }
    return start;
}

} // namespace

std::string_view baseNameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stemOf(std::string_view path) {
    return baseNameOf(path).substr(0, baseNameOf(path).find('.'));
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

HostIndex::HostIndex(std::vector<std::shared_ptr<const FileDigest>> digests) {
    std::ranges::sort(digests, {}, &FileDigest::path);
    files_.reserve(digests.size());
    for (std::shared_ptr<const FileDigest>& digest : digests) {
        const File& file = files_.emplace_back(File{std::move(digest)});
        byName_.emplace(baseNameOf(file.path()), &file);
        mayAlignGlm |= file.digest->alignsGlm;
        mayChangeGlam |= file.digest->changesGlam;
        for (const std::vector<NameHash>& members : file.digest->structs) {
            for (const NameHash member : members)
                members_.emplace_back(member, structs_.size());
            structs_.push_back({&file, members});
        }
    }
    std::ranges::sort(members_);
    members_.erase(std::ranges::unique(members_).begin(), members_.end());
    linkIncludes();
    linkLoads();
}

const File* HostIndex::find(std::string_view path) const {
    const auto found =
        std::ranges::lower_bound(files_, path, {}, [](const File& file) -> std::string_view { return file.path(); });
    return found != files_.end() && found->path() == path ? &*found : nullptr;
}

const File* HostIndex::resolveInclude(const File& from, std::string_view name) const {
    if (const File* beside = find(besideFile(from.path(), name)))
        return beside;
    const std::string tail = '/' + std::string(withoutDots(name));
    std::vector<const File*> fitting;
    for (auto [each, end] = byName_.equal_range(baseNameOf(name)); each != end; ++each) {
        if (each->second->path().ends_with(tail) && each->second != &from)
            fitting.push_back(each->second);
    }
    return soleBest(fitting, [&](const File* file) { return sharedFolders(file->path(), from.path()); });
}

/// A header is GLSL if a shader includes it. It is the host's unless only shaders do, and it never asks for C++.
void HostIndex::linkIncludes() {
    std::vector<const File*> shaders;
    for (File& file : files_) {
        for (const std::string& name : file.digest->includes) {
            file.included.push_back(resolveInclude(file, name));
            if (file.included.back())
                files_[file.included.back() - files_.data()].includers.push_back(&file);
        }
        if (file.role() == FileRole::Glsl)
            shaders.push_back(&file);
    }
    for (const File* file : closure(std::move(shaders), &File::included))
        files_[file - files_.data()].isGlsl = file->role() == FileRole::Glsl || file->role() == FileRole::Header;
    std::vector<const File*> hosts;
    for (const File& file : files_) {
        if (file.role() != FileRole::BuildFile && (!file.isGlsl || file.digest->testsForCpp))
            hosts.push_back(&file);
    }
    for (const File* file : closure(std::move(hosts), &File::included))
        files_[file - files_.data()].isHost = true;
    for (File& file : files_) {
        const bool includesSwitch = std::ranges::any_of(
            file.included, [](const File* included) { return included && included->digest->testsForCpp; });
        file.isHost |= file.role() == FileRole::Header && includesSwitch;
    }
}

/// A name that several shaders fit equally well links none of them.
void HostIndex::linkLoads() {
    std::unordered_map<std::string_view, std::vector<const File*>> shaders;
    for (const File& file : files_) {
        const std::string_view name = baseNameOf(file.path());
        if (file.role() == FileRole::Glsl)
            shaders[name].push_back(&file);
        if (file.role() == FileRole::Glsl && name.ends_with(".glsl"))
            shaders[name.substr(0, name.rfind('.'))].push_back(&file);
    }
    for (File& host : files_) {
        // Its shaders may also be in its own strings.
        host.loadsShaders = !host.isGlsl && host.digest->hasVersion;
        for (const ShaderMention& mention : host.digest->mentions) {
            const auto named = shaders.find(baseNameOf(mention.path));
            if (named == shaders.end() || !host.isHost)
                continue;
            // An HLSL copy of a shader may have the same name, but has no `#version`.
            const File* shader = soleBest(named->second, [&](const File* file) {
                return std::tuple(namedFolders(mention.path, file->path()), file->digest->hasVersion,
                                  sharedFolders(file->path(), host.path()));
            });
            host.loadsShaders = true;
            if (shader)
                files_[shader - files_.data()].loads.push_back({&host, mention.offset});
        }
    }
}

std::unordered_map<std::uint32_t, std::size_t> HostIndex::countShared(std::span<const NameHash> members) const {
    std::unordered_map<std::uint32_t, std::size_t> counts;
    for (const NameHash member : members) {
        for (const auto& entry : std::ranges::equal_range(members_, member, {}, &decltype(members_)::value_type::first))
            ++counts[entry.second];
    }
    return counts;
}

std::vector<const File*> HostIndex::hostsResembling(std::span<const NameHash> members) const {
    std::set<const File*> found;
    for (const auto& [index, shared] : countShared(members)) {
        if (structs_[index].file->isHost && isGoodPart(shared, members.size()))
            found.insert(structs_[index].file);
    }
    return {found.begin(), found.end()};
}

std::vector<const File*> HostIndex::shadersFor(const File& host) const {
    std::vector<const File*> loaded;
    for (const File& shader : files_) {
        if (std::ranges::any_of(
                shader.loads, [&](const Load& load) { return load.host == &host || load.host->ownHeader() == &host; }))
            loaded.push_back(&shader);
    }
    loaded = closure(std::move(loaded), &File::included);
    std::set<const File*> found(loaded.begin(), loaded.end());
    // A source file that loads shaders of its own fills none that another file loads.
    const bool isSelfContained = host.loadsShaders && host.role() != FileRole::Header;
    for (const std::vector<NameHash>& members : host.digest->structs) {
        for (const auto& [index, shared] : countShared(members)) {
            const File& file = *structs_[index].file;
            if (file.isGlsl && isGoodPart(shared, structs_[index].members.size()) &&
                (!isSelfContained || file.loads.empty()))
                found.insert(&file);
        }
    }
    return {found.begin(), found.end()};
}

bool HostIndex::mayBeFilled(const File& shader) const {
    if (shader.digest->structs.empty())
        return false;
    return std::ranges::any_of(closure({&shader}, &File::includers),
                               [](const File* file) { return !file->loads.empty(); }) ||
           std::ranges::any_of(shader.digest->structs,
                               [&](std::span<const NameHash> members) { return !hostsResembling(members).empty(); });
}

const File* HostIndex::File::ownHeader() const {
    const auto found = std::ranges::find_if(included, [&](const File* file) {
        return file && file->role() == FileRole::Header && stemOf(file->path()) == stemOf(path());
    });
    return found == included.end() ? nullptr : *found;
}

bool HostIndex::hasBlockOf(std::span<const NameHash> members) const {
    return std::ranges::any_of(countShared(members), [&](const auto& entry) {
        const Struct& other = structs_[entry.first];
        return other.file->isGlsl && std::ranges::equal(other.members, members);
    });
}

const File* HostIndex::sourceIncluding(const File& header) const {
    std::vector<const File*> sources = closure({&header}, &File::includers);
    std::erase_if(sources, [](const File* file) { return !file->isSource(); });
    const auto nearest = std::ranges::max_element(sources, {}, [&](const File* file) {
        return std::pair(stemOf(file->path()) == stemOf(header.path()), sharedFolders(file->path(), header.path()));
    });
    return nearest == sources.end() ? nullptr : *nearest;
}

std::vector<const File*> HostIndex::reachedFrom(const File& file) const {
    return closure({&file}, &File::included);
}

std::vector<std::string> HostIndex::includeFoldersOf(const File& file) const {
    std::vector<std::string> folders;
    for (const File* reached : reachedFrom(file)) {
        for (std::size_t index = 0; index < reached->included.size(); ++index) {
            const File* included = reached->included[index];
            const std::string& name = reached->digest->includes[index];
            if (!included || !included->path().ends_with(name) || included->path() == besideFile(reached->path(), name))
                continue;
            std::string folder = included->path().substr(0, included->path().size() - name.size() - 1);
            if (std::ranges::count(folders, folder) == 0)
                folders.push_back(std::move(folder));
        }
    }
    return folders;
}

} // namespace glslayout
