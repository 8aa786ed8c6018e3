#pragma once

// What the user has told the project, as opposed to what is on the disk. A snapshot shares these, so a change makes
// a new copy.

#include "analysis/source/include_resolver.hpp"
#include "server/platform/file_system.hpp"
#include "server/project/configuration.hpp"

namespace glslayout {

/// What a user has chosen for one file. Whatever is empty is automatic.
struct UserChoice {
    std::optional<Stage> stage;
    std::optional<TargetEnv> env;
    /// The path of the shader that a header is read through.
    std::string includer;
    std::string variant;
};

struct UserSettings {
    std::uint64_t version = 0;
    /// The editor's folders.
    std::vector<std::string> folders;
    /// The command line's options or the editor's settings, which take precedence over `glslayout.json`.
    /// Each applies to the files below its folder, and the first to all others too. There is at least one.
    std::vector<Configuration> configurations{{}};
    /// By path.
    std::map<std::string, UserChoice> choices;

    const Configuration& configurationOf(std::string_view path) const;
    UserChoice choiceFor(const std::string& path) const;
};

using KeptResults = std::map<std::string, std::shared_ptr<const void>>;

/// A text that stands in for a file: an editor's, or standard input.
struct Buffer {
    FileStamp stamp;
    FileLookup content;
    /// See `identityOf`. Empty for a buffer that is no file.
    std::string identity;
    /// The names in its `#include` lines, which the index has only as they were saved.
    std::vector<std::string> includes;
    /// See `Snapshot::keepWhileOpen`. All versions of one open file share it, under the project's lock.
    std::shared_ptr<KeptResults> kept;
};

struct Buffers {
    /// Changes when the `includes` of any buffer do.
    std::uint64_t includesVersion = 0;
    std::map<std::string, std::shared_ptr<const Buffer>> byPath;
};

} // namespace glslayout
