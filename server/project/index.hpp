#pragma once

#include "server/project/file_store.hpp"
#include "server/project/folder_walk.hpp"

#include <map>
#include <unordered_map>

namespace glslayout {

/// The names in a file's `#include` lines, whether or not a conditional leaves them out.
std::vector<std::string> includeNamesOf(const SourceFile& file);

/// The same for a saved file, of which it lexes only what it must. Nothing if the file cannot be read.
std::optional<std::vector<std::string>> savedIncludeNames(const FileSource& files, const std::string& path,
                                                          const FileStamp& stamp);

/// Whether an `#include` of the `given` name could mean the file at `path`, under some include directory.
bool couldName(std::string_view given, std::string_view path);

/// A number that nothing has had before, and never 0.
std::uint64_t nextIndexSerial();

/// The shaders and headers below one folder, and what each includes, as they were saved. It never changes.
class Index {
public:
    /// Files that `previous` has seen unchanged are not read again.
    Index(const FileSource& files, const std::string& root, const PathFilter& isExcluded, const Index* previous,
          const std::stop_token& stop);
    Index(const Index&) = delete;
    Index& operator=(const Index&) = delete;

    /// No two indexes have the same, and none has 0.
    std::uint64_t serial() const { return serial_; }
    const std::string& root() const { return root_; }
    const FileSource& files() const { return files_; }
    /// Its GLSL files, and whatever else they may include.
    std::vector<std::string> sources() const;
    /// Its C, C++ and Rust files, headers and build files included. They have not been read.
    const std::vector<std::string>& hostFiles() const { return hostFiles_; }
    /// Its files in the languages whose strings may hold or name a shader, sorted. They have not been read either.
    const std::vector<std::string>& filesWithStrings() const { return filesWithStrings_; }
    /// A source that is too large or may not be read, so that its includes are unknown. Empty if there is none.
    const std::string& firstUnreadableFile() const { return firstUnreadable_; }
    /// Files in other shading languages, and templates, which may include a header and are not analysed.
    const std::vector<std::string>& foreignFiles() const { return foreignFiles_; }
    const std::vector<std::string>& configurationFiles() const { return configurationFiles_; }
    bool hasFilesBelow(const std::string& folder) const;
    /// The files that an `#include` of `name` could mean.
    std::vector<std::string> filesNamed(std::string_view name) const;
    /// The files with an `#include` that could mean `path`.
    std::vector<std::string> filesNaming(std::string_view path) const;

    bool hasSameIncludes(const Index& other) const;

private:
    struct Entry {
        std::string path;
        /// Missing unless the file has been read.
        FileStamp stamp;
        std::vector<std::string> includes;
        bool isUnreadable = false;
    };

    const Entry* find(const std::string& path) const;
    void readWhatShadersReach(const Index* previous, const std::stop_token& stop);
    void addLinkedIncludes(const std::string& root);
    void read(Entry& entry, const Index* previous);

    const FileSource& files_;
    std::uint64_t serial_;
    std::string root_;
    std::vector<std::string> hostFiles_;
    std::vector<std::string> filesWithStrings_;
    std::string firstUnreadable_;
    std::vector<std::string> foreignFiles_;
    std::vector<std::string> configurationFiles_;
    /// By the path that an `#include` names, the one that this leads to.
    std::map<std::string, std::string> linkTargets_;
    /// Sorted by path.
    std::vector<Entry> entries_;
    std::unordered_multimap<std::string, const Entry*> byFileName_;
    /// Each `#include`: its file, and the name in it.
    std::unordered_multimap<std::string, std::pair<const Entry*, std::string_view>> byIncludedFileName_;
};

using IndexPtr = std::shared_ptr<const Index>;

class HostScan;
using HostScanPtr = std::shared_ptr<const HostScan>;

} // namespace glslayout
