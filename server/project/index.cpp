#include "server/project/index.hpp"

#include "analysis/dialects/host_strings.hpp"
#include "analysis/dialects/written_includes.hpp"
#include "analysis/preprocessor/preprocessor.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "server/project/configuration_reader.hpp"
#include "server/project/paths.hpp"

#include <algorithm>
#include <atomic>

namespace glslayout {
namespace {

std::string keyOf(std::string_view path) {
    return comparablePath(fileNameOf(path));
}

} // namespace

std::uint64_t nextIndexSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::vector<std::string> includeNamesOf(const SourceFile& file) {
    std::vector<std::string> names;
    for (const std::uint32_t hash : file.directives()) {
        if (const std::optional<IncludeName> name = includeNameOf(file, file.directiveAt(hash)))
            names.emplace_back(name->text);
    }
    std::ranges::transform(bareIncludesOf(file), std::back_inserter(names), withShaderExtension);
    for (std::string& name : names)
        std::ranges::replace(name, '\\', '/');
    return names;
}

std::optional<std::vector<std::string>> savedIncludeNames(const FileSource& files, const std::string& path,
                                                          const FileStamp& stamp) {
    std::optional<std::string> text = stamp.size <= limits::fileBytes ? files.bytesOf(path) : std::nullopt;
    if (!text || !whyRefused(*text).empty())
        return std::nullopt;
    // Includes come early, and lexing is most of the cost.
    const std::size_t last = text->rfind("include");
    text->resize(last == std::string::npos ? 0 : std::min(text->find('\n', last), text->size()));
    return includeNamesOf(SourceFile(path, std::move(*text)));
}

bool couldName(std::string_view given, std::string_view path) {
    std::string name(given);
    std::ranges::replace(name, '\\', '/');
    // What follows a scheme such as Godot's `res://` is a path from the project's folder.
    if (const std::size_t scheme = name.find("://"); scheme != std::string_view::npos)
        name.erase(0, scheme + 3);
    // Only what follows the last `./` or `../` says anything of the file's own path.
    if (const std::size_t dots = name.rfind("./"); dots != std::string_view::npos)
        name.erase(0, dots + 2);
    return comparablePath(path).ends_with(comparablePath(name.starts_with('/') ? name : '/' + name));
}

Index::Index(const FileSource& files, const std::string& root, const PathFilter& isExcluded, const Index* previous,
             const std::stop_token& stop)
    : files_(files), serial_(nextIndexSerial()), root_(root) {
    for (std::string& path : walkFolder(files, root, isExcluded, stop)) {
        if (isHostFileName(path) || isBuildFileName(path))
            hostFiles_.push_back(path);
        if (stringSyntaxOf(extensionOf(path)))
            filesWithStrings_.push_back(path);
        if (isOneOf(std::string_view(path).substr(path.rfind('.') + 1),
                    {"hlsl", "hlsli", "fx", "slang", "metal", "cl", "shader", "in"}))
            foreignFiles_.push_back(path);
        if (fileNameOf(path) == configurationName)
            configurationFiles_.push_back(path);
        entries_.push_back({std::move(path)});
    }
    readWhatShadersReach(previous, stop);
    // Headers stay even if nothing includes them yet, since a shader being typed may.
    std::erase_if(entries_, [](const Entry& entry) { return !entry.stamp.isFile() && !isHostHeaderName(entry.path); });
    entries_.shrink_to_fit();
    for (const Entry& entry : entries_) {
        if (entry.isUnreadable && firstUnreadable_.empty())
            firstUnreadable_ = entry.path;
        byFileName_.emplace(keyOf(entry.path), &entry);
        for (const std::string& name : entry.includes)
            byIncludedFileName_.emplace(keyOf(name), std::pair(&entry, std::string_view(name)));
    }
    addLinkedIncludes(root);
}

/// An `#include` that leads through a link names its target too, whatever that is called.
void Index::addLinkedIncludes(const std::string& root) {
    for (const Entry& entry : entries_) {
        for (const std::string& name : entry.includes) {
            const auto [link, isNew] = linkTargets_.try_emplace(normalizePath(name, parentOf(entry.path)));
            const std::string& target = isNew ? link->second = files_.targetWithin(root, link->first) : link->second;
            if (target != link->first)
                byIncludedFileName_.emplace(keyOf(target), std::pair(&entry, std::string_view(target)));
        }
    }
}

/// An engine has far more files than shaders, so the rest are read only if they have a name that is included.
void Index::readWhatShadersReach(const Index* previous, const std::stop_token& stop) {
    std::vector<Entry*> pending;
    std::unordered_multimap<std::string, Entry*> unreached;
    for (Entry& entry : entries_) {
        if (isGlslName(entry.path))
            pending.push_back(&entry);
        else
            unreached.emplace(keyOf(entry.path), &entry);
    }
    while (!pending.empty() && !stop.stop_requested()) {
        Entry& entry = *pending.back();
        pending.pop_back();
        read(entry, previous);
        for (const std::string& name : entry.includes) {
            while (const auto reached = unreached.extract(keyOf(name)))
                pending.push_back(reached.mapped());
        }
    }
}

void Index::read(Entry& entry, const Index* previous) {
    entry.stamp = files_.stampOf(entry.path);
    if (const Entry* known = previous ? previous->find(entry.path) : nullptr;
        known && known->stamp == entry.stamp && !known->isUnreadable) {
        entry.includes = known->includes;
        return;
    }
    std::optional<std::vector<std::string>> names = savedIncludeNames(files_, entry.path, entry.stamp);
    entry.isUnreadable = entry.stamp.isFile() && !names;
    entry.includes = std::move(names).value_or(std::vector<std::string>());
}

const Index::Entry* Index::find(const std::string& path) const {
    const auto found = std::ranges::lower_bound(entries_, path, {}, &Entry::path);
    return found != entries_.end() && found->path == path ? &*found : nullptr;
}

std::vector<std::string> Index::sources() const {
    std::vector<std::string> paths;
    for (const Entry& entry : entries_) {
        if (entry.stamp.isFile())
            paths.push_back(entry.path);
    }
    return paths;
}

bool Index::hasFilesBelow(const std::string& folder) const {
    const auto entry = std::ranges::lower_bound(entries_, folder + '/', {}, &Entry::path);
    const auto host = std::ranges::lower_bound(hostFiles_, folder + '/');
    return (entry != entries_.end() && isBelow(entry->path, folder)) ||
           (host != hostFiles_.end() && isBelow(*host, folder));
}

std::vector<std::string> Index::filesNamed(std::string_view name) const {
    std::vector<std::string> paths;
    for (auto [it, end] = byFileName_.equal_range(keyOf(name)); it != end; ++it) {
        if (couldName(name, it->second->path))
            paths.push_back(it->second->path);
    }
    return paths;
}

std::vector<std::string> Index::filesNaming(std::string_view path) const {
    std::vector<std::string> paths;
    for (auto [it, end] = byIncludedFileName_.equal_range(keyOf(path)); it != end; ++it) {
        if (const auto [includer, name] = it->second; couldName(name, path))
            paths.push_back(includer->path);
    }
    return paths;
}

bool Index::hasSameIncludes(const Index& other) const {
    return hostFiles_ == other.hostFiles_ && foreignFiles_ == other.foreignFiles_ &&
           configurationFiles_ == other.configurationFiles_ && linkTargets_ == other.linkTargets_ &&
           std::ranges::equal(entries_, other.entries_, [](const Entry& a, const Entry& b) {
               return a.path == b.path && a.includes == b.includes && a.isUnreadable == b.isUnreadable;
           });
}

} // namespace glslayout
