#include "server/project/snapshot.hpp"

#include "server/project/configuration_reader.hpp"
#include "server/project/host_scan.hpp"
#include "server/project/paths.hpp"
#include "server/project/project.hpp"

#include <algorithm>
#include <unordered_set>

namespace glslayout {
namespace {

std::uint64_t nextMomentId() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::uint64_t serialOf(const auto& built) {
    return built ? built->serial() : 0;
}

/// Records that an index or a scan was asked for. Returns whether it is built, and so has been added to `taken`.
template <typename Pointer>
bool take(const std::string& root, const Pointer& built, Dependencies::Serials& record, std::vector<Pointer>& taken) {
    if (std::pair asked(root, serialOf(built)); std::ranges::count(record, asked) == 0)
        record.push_back(std::move(asked));
    if (built)
        taken.push_back(built);
    return built != nullptr;
}

} // namespace

Pace Pace::within(std::chrono::milliseconds time) {
    return {std::chrono::milliseconds(0), [end = Indexer::Clock::now() + time] { return Indexer::Clock::now() > end; }};
}

/// What a snapshot and its forks share.
struct Snapshot::Moment {
    explicit Moment(Project& source) : project(source) {
        const std::scoped_lock lock(project.mutex_);
        buffers = project.buffers_;
        settings = project.settings_;
    }

    Project& project;
    const std::uint64_t id = nextMomentId();
    std::shared_ptr<const Buffers> buffers;
    std::shared_ptr<const UserSettings> settings;

    std::mutex mutex;
    std::unordered_map<std::string, Version> versions;
    std::map<std::string, IndexPtr> indexes;
    std::map<std::string, HostScanPtr> hostScans;
    std::unordered_set<SourcePtr> sharedFiles;
    std::string offeredFor;
    std::shared_ptr<const Declarations> offered;
};

Snapshot::Snapshot(Project& project, Pace pace)
    : Snapshot(std::make_shared<Moment>(project), std::make_shared<const Pace>(std::move(pace))) {}

const ProjectOptions& Snapshot::options() const {
    return moment_->project.options;
}

const FileSource& Snapshot::files() const {
    return *options().files;
}

const UserSettings& Snapshot::settings() {
    record_->settingsVersion = moment_->settings->version;
    return *moment_->settings;
}

const Buffers& Snapshot::buffers() {
    record_->unsavedIncludesVersion = moment_->buffers->includesVersion;
    return *moment_->buffers;
}

FileLookup Snapshot::read(const std::string& path) {
    const Version version = look(path);
    return version.buffer ? version.buffer->content : moment_->project.saved_.read(path, version.stamp);
}

FileLookup Snapshot::readShared(const std::string& path) {
    FileLookup lookup = read(path);
    const std::scoped_lock lock(moment_->mutex);
    moment_->sharedFiles.insert(lookup.file);
    return lookup;
}

Snapshot::Version Snapshot::look(const std::string& path) {
    const Version version = versionOf(path);
    record_->files.emplace_back(path, version.stamp);
    return version;
}

Snapshot::Version Snapshot::versionOf(const std::string& path) {
    throwIfCancelled();
    const auto& buffers = moment_->buffers->byPath;
    if (const auto open = buffers.find(path); open != buffers.end())
        return {open->second->stamp, open->second.get()};

    std::unique_lock lock(moment_->mutex);
    if (const auto known = moment_->versions.find(path); known != moment_->versions.end())
        return known->second;
    lock.unlock();
    Version version{files().stampOf(path)};
    // Following links takes many system calls. A missing path leads to an unsaved file only through a linked folder.
    const auto hasSameName = [name = comparablePath(fileNameOf(path))](const auto& entry) {
        return fileNameOf(entry.second->identity) == name;
    };
    if (!buffers.empty() && isDiskPath(path) && (version.stamp.isFile() || std::ranges::any_of(buffers, hasSameName))) {
        const std::string target = moment_->project.saved_.targetOf(path, version.stamp);
        const auto isTarget = [&](const auto& entry) { return entry.second->identity == target; };
        if (const auto linked = std::ranges::find_if(buffers, isTarget); linked != buffers.end())
            version = {linked->second->stamp, linked->second.get()};
    }
    lock.lock();
    return moment_->versions.try_emplace(path, version).first->second;
}

std::string Snapshot::rootOf(std::string_view path) {
    if (!isDiskPath(path))
        return {};
    for (const std::string& folder : settings().folders) {
        if (isBelow(path, folder))
            return folder;
    }
    for (std::string_view folder = parentOf(path); !folder.empty(); folder = parentOf(folder)) {
        for (const std::string_view marker : {configurationName, std::string_view(".git")}) {
            if (probe(joinPath(folder, marker)).kind != FileStamp::Kind::Missing)
                return std::string(folder);
        }
    }
    const std::string& fallback = options().defaultRoot;
    return !fallback.empty() && isBelow(path, fallback) ? fallback : std::string(parentOf(path));
}

std::vector<IndexPtr> Snapshot::indexesFor(std::string_view path) {
    std::vector<std::string> roots{rootOf(path)};
    std::ranges::remove_copy(settings().folders, std::back_inserter(roots), std::string(roots.front()));
    std::erase(roots, "");
    return indexesAt(roots);
}

std::vector<IndexPtr> Snapshot::indexesAround(std::string_view path) {
    std::vector<IndexPtr> indexes = indexesFor(path);
    const std::string root = rootOf(path);
    std::string_view repository = root;
    while (!repository.empty() && probe(joinPath(repository, ".git")).kind == FileStamp::Kind::Missing)
        repository = parentOf(repository);
    if (!repository.empty() && repository != root)
        std::ranges::move(indexesAt({std::string(repository)}), std::back_inserter(indexes));
    return indexes;
}

std::string Snapshot::withoutLinks(const std::string& path) {
    struct RealPath {
        std::string path;
    };
    const auto follow = [&](Snapshot& tracked) {
        return RealPath{tracked.probe(path).isFile() ? files().targetWithin(tracked.rootOf(path), path) : path};
    };
    return remember<RealPath>(path, follow)->path;
}

std::vector<IndexPtr> Snapshot::allIndexes() {
    std::vector<std::string> roots;
    for (const auto& [root, indexer] : moment_->project.indexers())
        roots.push_back(root);
    return indexesAt(roots);
}

std::vector<IndexPtr> Snapshot::indexesAt(const std::vector<std::string>& roots) {
    std::vector<IndexPtr> indexes;
    for (const std::string& root : roots)
        record_->awaitsIndex |= !take(root, await(root, moment_->indexes, &Indexer::index), record_->indexes, indexes);
    return indexes;
}

std::vector<HostScanPtr> Snapshot::hostScansOf(const std::vector<IndexPtr>& indexes) {
    std::vector<HostScanPtr> scans;
    for (const IndexPtr& index : indexes)
        record_->awaitsIndex |= !take(index->root(), await(index->root(), moment_->hostScans, &Indexer::hostScan),
                                      record_->hostScans, scans);
    return scans;
}

template <typename Pointer, typename Get>
Pointer Snapshot::await(const std::string& root, std::map<std::string, Pointer>& seen, Get get) {
    std::unique_lock lock(moment_->mutex);
    if (const auto known = seen.find(root); known != seen.end())
        return known->second;
    lock.unlock();
    const std::shared_ptr<Indexer> indexer = moment_->project.indexerOf(root);
    Pointer built =
        std::invoke(get, indexer, indexer->startedAt() + pace_->indexPatience.value_or(std::chrono::seconds(0)));
    while (!built && !pace_->indexPatience) {
        throwIfCancelled();
        built = std::invoke(get, indexer, Indexer::Clock::now() + std::chrono::milliseconds(20));
    }
    lock.lock();
    return seen.try_emplace(root, std::move(built)).first->second;
}

template <typename Pointer, typename Get>
bool Snapshot::isAsRecorded(const Dependencies::Serials& recorded, std::map<std::string, Pointer>& seen, Get get) {
    return std::ranges::all_of(recorded, [&](const auto& entry) {
        // The event loop asks this of the rules' results, and a hover may be next.
        const bool isStillMissing =
            entry.second == 0 && pace_->indexPatience &&
            !std::invoke(get, moment_->project.indexerOf(entry.first), Indexer::Clock::time_point());
        return isStillMissing || serialOf(await(entry.first, seen, get)) == entry.second;
    });
}

void Snapshot::throwIfCancelled() const {
    if (pace_->shouldStop && pace_->shouldStop())
        throw Cancelled();
}

void Snapshot::reportProgress(std::size_t done, std::size_t total) const {
    throwIfCancelled();
    if (pace_->onProgress)
        pace_->onProgress(done, total);
}

bool Snapshot::isCurrent(const Dependencies& dependencies) {
    if (dependencies.confirmedIn == moment_->id)
        return true;
    const auto holds = [](std::optional<std::uint64_t> recorded, std::uint64_t now) {
        return recorded.value_or(now) == now;
    };
    const bool isSame =
        holds(dependencies.settingsVersion, moment_->settings->version) &&
        holds(dependencies.unsavedIncludesVersion, moment_->buffers->includesVersion) &&
        std::ranges::all_of(dependencies.files,
                            [&](const auto& file) { return versionOf(file.first).stamp == file.second; }) &&
        isAsRecorded(dependencies.indexes, moment_->indexes, &Indexer::index) &&
        isAsRecorded(dependencies.hostScans, moment_->hostScans, &Indexer::hostScan) &&
        std::ranges::all_of(dependencies.parts, [&](const DependenciesPtr& part) { return isCurrent(*part); });
    if (isSame)
        dependencies.confirmedIn = moment_->id;
    return isSame;
}

void Snapshot::dependOn(DependenciesPtr dependencies) {
    record_->awaitsIndex |= dependencies->awaitsIndex;
    record_->parts.push_back(std::move(dependencies));
}

void Snapshot::offerForReuse(std::string shaderKey, std::shared_ptr<const Declarations> declarations) {
    const std::scoped_lock lock(moment_->mutex);
    moment_->offeredFor = std::move(shaderKey);
    std::swap(moment_->offered, declarations);
}

std::shared_ptr<const Declarations> Snapshot::takeOffered(const std::string& shaderKey) {
    const std::scoped_lock lock(moment_->mutex);
    return moment_->offeredFor == shaderKey ? std::exchange(moment_->offered, nullptr) : nullptr;
}

DependenciesPtr Snapshot::finish() {
    record_->confirmedIn = moment_->id;
    return std::move(record_);
}

void Snapshot::keepWhileOpen(const std::string& path, const std::string& key, std::shared_ptr<const void> result) {
    if (const Buffer* buffer = look(path).buffer) {
        // By a swap, so that the old result is freed outside the lock.
        const std::scoped_lock lock(moment_->project.mutex_);
        std::swap((*buffer->kept)[key], result);
    }
}

Tracked<Snapshot::Erased> Snapshot::recall(std::type_index type, const std::string& key) const {
    Project& project = moment_->project;
    const std::scoped_lock lock(project.mutex_);
    const auto& results = project.remembered_[type.name()];
    const auto found = results.find(key);
    return found == results.end() ? Tracked<Erased>() : Tracked{found->second.value.lock(), found->second.dependencies};
}

void Snapshot::store(std::type_index type, const std::string& key, Tracked<Erased> result, Keep keep) {
    Project::Remembered entry{result.value, keep == Keep::Always ? result.value : nullptr,
                              std::move(result.dependencies)};
    Project& project = moment_->project;
    // By a swap, so that the old result is freed outside the lock.
    const std::scoped_lock lock(project.mutex_);
    std::swap(project.remembered_[type.name()][key], entry);
}

} // namespace glslayout
