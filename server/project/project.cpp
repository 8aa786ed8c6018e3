#include "server/project/project.hpp"

#include "server/project/paths.hpp"
#include "server/project/settings_files.hpp"

#include <algorithm>

namespace glslayout {

FileLookup Project::setBuffer(const std::string& path, std::string text, const SourceFile* earlier) {
    Buffer buffer{{FileStamp::Kind::Buffer, ++lastBufferSerial_}, toSource(path, std::move(text), earlier)};
    if (const auto open = buffers_->byPath.find(path); open != buffers_->byPath.end()) {
        buffer.identity = open->second->identity;
        buffer.kept = open->second->kept;
    } else {
        buffer.identity = isDiskPath(path) ? identityOf(path) : "";
        buffer.kept = std::make_shared<KeptResults>();
    }
    if (buffer.content.file)
        buffer.includes = includeNamesOf(*buffer.content.file);
    FileLookup content = buffer.content;
    replaceBuffer(path, std::make_shared<const Buffer>(std::move(buffer)));
    return content;
}

void Project::closeBuffer(const std::string& path) {
    replaceBuffer(path, nullptr);
}

void Project::replaceBuffer(const std::string& path, std::shared_ptr<const Buffer> buffer) {
    const auto includesOf = [](const std::shared_ptr<const Buffer>& text) {
        return text ? std::span(text->includes) : std::span<const std::string>();
    };
    Buffers buffers = *buffers_;
    std::shared_ptr<const Buffer>& entry = buffers.byPath[path];
    if (!std::ranges::equal(includesOf(entry), includesOf(buffer)))
        ++buffers.includesVersion;
    entry = std::move(buffer);
    if (!entry)
        buffers.byPath.erase(path);
    const std::scoped_lock lock(mutex_);
    buffers_ = std::make_shared<const Buffers>(std::move(buffers));
}

void Project::changeSettings(const std::function<void(UserSettings&)>& change) {
    UserSettings settings = *settings_;
    change(settings);
    ++settings.version;
    const std::scoped_lock lock(mutex_);
    settings_ = std::make_shared<const UserSettings>(std::move(settings));
}

void Project::setFolders(const std::vector<std::string>& folders) {
    // An indexer's thread may need the lock, so those that go must stop outside it.
    std::map<std::string, std::shared_ptr<Indexer>> dropped;
    for (const std::string& folder : settings_->folders) {
        const std::scoped_lock lock(mutex_);
        if (std::ranges::find(folders, folder) == folders.end())
            dropped.insert(indexers_.extract(folder));
    }
    changeSettings([&](UserSettings& settings) { settings.folders = folders; });
    for (const std::string& folder : folders)
        indexerOf(folder);
}

void Project::setConfigurations(std::vector<Configuration> configurations) {
    changeSettings([&](UserSettings& settings) { settings.configurations = std::move(configurations); });
}

void Project::setChoice(const std::string& path, UserChoice choice) {
    changeSettings([&](UserSettings& settings) { settings.choices[path] = std::move(choice); });
}

std::shared_ptr<Indexer> Project::indexerOf(const std::string& root) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Indexer>& indexer = indexers_[root];
    if (!indexer) {
        const auto exclusions = [this, root] { return exclusionsBelow(Snapshot(*this), root); };
        indexer = std::make_shared<Indexer>(*options.files, root, Indexer::Hooks{exclusions, options.onIndexChanged});
    }
    return indexer;
}

std::map<std::string, std::shared_ptr<Indexer>> Project::indexers() {
    const std::scoped_lock lock(mutex_);
    return indexers_;
}

void Project::refreshIndexes(Refresh how) {
    for (const auto& [root, indexer] : indexers()) {
        switch (how) {
        case Refresh::IfCheap: indexer->refreshIfCheap(); break;
        case Refresh::InBackground: indexer->refresh(); break;
        case Refresh::AndWait: indexer->refreshAndWait(); break;
        }
    }
}

bool Project::areIndexesBuilt() {
    return std::ranges::all_of(indexers(), [](const auto& entry) { return entry.second->hostScan() != nullptr; });
}

} // namespace glslayout
