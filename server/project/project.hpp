#pragma once

#include "server/project/dependencies.hpp"
#include "server/project/indexer.hpp"
#include "server/project/user_input.hpp"

namespace glslayout {

struct ProjectOptions {
    /// Applies in place of the nearest `glslayout.json`.
    std::string configurationPath;
    /// The workspace of a file below it that has no `glslayout.json` or `.git` above. Otherwise its folder is.
    std::string defaultRoot;
    /// Called from another thread when an index has been built, or has changed.
    std::function<void()> onIndexChanged;
    /// Where all that is no buffer comes from. It must outlive the project.
    const FileSource* files = &disk();
};

/// All that changes over time: buffers, settings, indexes and the results that are kept. Nothing is read from here:
/// take a `Snapshot`. Paths are normalized. One thread makes the changes, and any may take snapshots.
class Project {
public:
    explicit Project(ProjectOptions given = {}) : options(std::move(given)) {}

    const ProjectOptions options;

    /// From now until `closeBuffer`, the disk is not read for this file.
    FileLookup setBuffer(const std::string& path, std::string text, const SourceFile* earlier = nullptr);
    void closeBuffer(const std::string& path);

    // See `UserSettings`.

    /// Indexing starts at once.
    void setFolders(const std::vector<std::string>& folders);
    void setConfigurations(std::vector<Configuration> configurations);
    void setChoice(const std::string& path, UserChoice choice);

    enum class Refresh : std::uint8_t { IfCheap, InBackground, AndWait };
    /// Looks at the disk again for files that have come, gone or changed their includes. Any thread may call it.
    void refreshIndexes(Refresh how);
    bool areIndexesBuilt();

private:
    friend class Snapshot;

    /// A result that `Snapshot::remember` keeps.
    struct Remembered {
        std::weak_ptr<const void> value;
        /// Null for a result that is kept only while it is in use.
        std::shared_ptr<const void> owner;
        DependenciesPtr dependencies;
    };

    void changeSettings(const std::function<void(UserSettings&)>& change);
    /// A null buffer closes it.
    void replaceBuffer(const std::string& path, std::shared_ptr<const Buffer> buffer);
    std::shared_ptr<Indexer> indexerOf(const std::string& root);
    std::map<std::string, std::shared_ptr<Indexer>> indexers();

    FileStore saved_{*options.files};
    std::int64_t lastBufferSerial_ = 0;
    std::mutex mutex_;
    std::shared_ptr<const Buffers> buffers_ = std::make_shared<const Buffers>();
    std::shared_ptr<const UserSettings> settings_ = std::make_shared<const UserSettings>();
    /// By the address of the type's name. MinGW's order of `std::type_index` contradicts itself for local types.
    std::map<const char*, std::unordered_map<std::string, Remembered>> remembered_;
    /// By root. Last, since their threads use the rest.
    std::map<std::string, std::shared_ptr<Indexer>> indexers_;
};

} // namespace glslayout
