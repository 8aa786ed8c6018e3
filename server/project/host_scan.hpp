#pragma once

#include "analysis/unit/unit_options.hpp"
#include "server/project/index.hpp"

namespace glslayout {

/// What one host file says of shaders. Names and paths are as it writes them.
struct HostMentions {
    std::string path;
    /// It has GLSL in a string.
    bool holdsGlsl = false;
    /// The names in the `#include` lines of those strings.
    std::vector<std::string> includes;
    /// The shaders that it loads together.
    std::vector<std::vector<std::string>> pipelines;
    /// The files that its `shader!` macros compile, and how.
    std::vector<std::pair<std::string, UnitOptions>> compiledFiles;

    bool operator==(const HostMentions&) const = default;
};

/// The mentions of shaders in all host files of an index, as the disk had them. It never changes.
/// An engine has far more host code than GLSL, so this is built after the index, which is of use without it.
class HostScan {
public:
    /// Files that `previous` has seen unchanged are not read again.
    HostScan(const Index& index, const HostScan* previous, const std::stop_token& stop);

    /// As for an index.
    std::uint64_t serial() const { return serial_; }
    /// Only those that say something, by path.
    const std::vector<HostMentions>& files() const { return files_; }

private:
    std::uint64_t serial_;
    std::vector<HostMentions> files_;
    std::unordered_map<std::string, FileStamp> stamps_;
};

} // namespace glslayout
