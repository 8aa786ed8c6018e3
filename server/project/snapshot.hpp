#pragma once

#include "server/project/dependencies.hpp"
#include "server/project/index.hpp"
#include "server/project/user_input.hpp"

#include <chrono>
#include <typeindex>

namespace glslayout {

class Project;
struct Declarations;
struct ProjectOptions;

/// Thrown out of a snapshot's calls once its `Pace` says to stop.
struct Cancelled : std::exception {};

/// How long work on a snapshot may take.
struct Pace {
    /// How long after an index is started it is still waited for. Without a value, until it is built.
    std::optional<std::chrono::milliseconds> indexPatience;
    /// Asked before each look at a file.
    std::function<bool()> shouldStop;
    /// Told how far a pass over many files has come.
    std::function<void(std::size_t done, std::size_t total)> onProgress;

    /// Waits for no index, and stops once this much time has passed.
    static Pace within(std::chrono::milliseconds time);
};

template <typename Value>
struct Tracked {
    Value value;
    DependenciesPtr dependencies;
};

/// The project at one moment. Buffers and settings are as they were when it was taken; a path or an index is as it was
/// when first looked at. Every look is recorded, so no result has to list what it depends on:
///
///     const Tracked<Shader> shader = snapshot.track([&](Snapshot& tracked) { return analyse(tracked, id); });
///     ...
///     if (!Snapshot(project).isCurrent(*shader.dependencies)) // A file that it read, or missed, has changed.
///
/// One thread uses a snapshot at a time. `fork` gives another thread the same moment.
class Snapshot {
public:
    explicit Snapshot(Project& project, Pace pace = {});
    Snapshot fork() const { return {moment_, pace_}; }
    Snapshot fork(Pace pace) const { return {moment_, std::make_shared<const Pace>(std::move(pace))}; }

    const ProjectOptions& options() const;
    const UserSettings& settings();
    /// A read from here is not recorded, so `probe` the path too.
    const FileSource& files() const;

    FileStamp probe(const std::string& path) { return look(path).stamp; }
    /// A buffer has the path that the editor gave it, even if this one leads to it through a link.
    FileLookup read(const std::string& path);
    /// The same for a file that many shaders may include, which therefore stays in memory as long as the snapshot.
    FileLookup readShared(const std::string& path);
    /// The path that a link within a file's workspace leads to, or else `path` itself.
    std::string withoutLinks(const std::string& path);
    /// Only their paths and `includes` are recorded as read.
    const Buffers& buffers();

    /// The workspace folder of a file. Empty for a buffer that is no file.
    std::string rootOf(std::string_view path);
    /// The index of the file's own workspace, then those of the editor's other folders, as far as they are built.
    std::vector<IndexPtr> indexesFor(std::string_view path);
    /// Those, and the index of the repository around them. A header's readers may lie outside its workspace, as when a
    /// `glslayout.json` is beside the shaders and the host's code is not.
    std::vector<IndexPtr> indexesAround(std::string_view path);
    /// All that the project has started, as far as they are built.
    std::vector<IndexPtr> allIndexes();
    /// The scans of those indexes' host code, as far as they are built.
    std::vector<HostScanPtr> hostScansOf(const std::vector<IndexPtr>& indexes);

    void throwIfCancelled() const;
    void reportProgress(std::size_t done, std::size_t total) const;

    bool isCurrent(const Dependencies& dependencies);
    /// Records that a result made earlier is being used.
    void dependOn(DependenciesPtr dependencies);

    /// Gives `compute(snapshot)` with all that it looked at.
    template <typename Compute>
    auto track(const Compute& compute) {
        Snapshot tracked = fork();
        Tracked<decltype(compute(tracked))> result{compute(tracked), tracked.finish()};
        dependOn(result.dependencies);
        return result;
    }

    enum class Keep : std::uint8_t { Always, WhileInUse };

    /// Gives `compute(snapshot)`, or what that gave earlier for this type and key if it is still current.
    template <typename Value, typename Compute>
    std::shared_ptr<const Value> remember(const std::string& key, const Compute& compute, Keep keep = Keep::Always) {
        if (Tracked<Erased> known = recall(typeid(Value), key); known.value && isCurrent(*known.dependencies)) {
            dependOn(std::move(known.dependencies));
            return std::static_pointer_cast<const Value>(known.value);
        }
        const auto made = track([&](Snapshot& tracked) { return std::make_shared<const Value>(compute(tracked)); });
        store(typeid(Value), key, {made.value, made.dependencies}, keep);
        return made.value;
    }

    /// Counts as a use of `result` until the editor closes the file, or another result takes its key. Does nothing for
    /// a file that is not open.
    void keepWhileOpen(const std::string& path, const std::string& key, std::shared_ptr<const void> result);

    /// What `remember` has for this type and key, current or not. It may be null.
    template <typename Value>
    std::shared_ptr<const Value> earlier(const std::string& key) const {
        return std::static_pointer_cast<const Value>(recall(typeid(Value), key).value);
    }

    /// Keeps a shader's declarations from before an edit, which this moment's next analysis of it may reuse.
    void offerForReuse(std::string shaderKey, std::shared_ptr<const Declarations> declarations);
    /// Hands them over, if they are this shader's.
    std::shared_ptr<const Declarations> takeOffered(const std::string& shaderKey);

private:
    using Erased = std::shared_ptr<const void>;
    struct Moment;

    /// What a path holds. `buffer` is null for a file on disk.
    struct Version {
        FileStamp stamp;
        const Buffer* buffer = nullptr;
    };

    Snapshot(std::shared_ptr<Moment> moment, std::shared_ptr<const Pace> pace)
        : moment_(std::move(moment)), pace_(std::move(pace)) {}

    Version look(const std::string& path);
    Version versionOf(const std::string& path);
    std::vector<IndexPtr> indexesAt(const std::vector<std::string>& roots);
    /// What `get(indexer, deadline)` gives within the pace. `seen` keeps it for the rest of the moment.
    template <typename Pointer, typename Get>
    Pointer await(const std::string& root, std::map<std::string, Pointer>& seen, Get get);
    /// Whether that still has the serial numbers in `recorded`.
    template <typename Pointer, typename Get>
    bool isAsRecorded(const Dependencies::Serials& recorded, std::map<std::string, Pointer>& seen, Get get);
    DependenciesPtr finish();
    Tracked<Erased> recall(std::type_index type, const std::string& key) const;
    void store(std::type_index type, const std::string& key, Tracked<Erased> result, Keep keep);

    std::shared_ptr<Moment> moment_;
    std::shared_ptr<const Pace> pace_;
    std::unique_ptr<Dependencies> record_ = std::make_unique<Dependencies>();
};

} // namespace glslayout
