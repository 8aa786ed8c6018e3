#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/twins/twin.hpp"
#include "server/hosts/host_compilers.hpp"
#include "server/project/shaders.hpp"

namespace glslayout {

struct TwinReport {
    std::vector<std::shared_ptr<const Twin>> twins;
    /// They lie in the shaders' files and the hosts'.
    std::vector<Finding> findings;
    /// Whatever else they view.
    std::vector<std::shared_ptr<const void>> viewed;
    /// The workspace has C, C++ or Rust structs at all.
    bool hasHostCode = false;

    /// Those that were found for a layout just like this one, or for the struct that it wraps.
    std::vector<const Twin*> twinsOf(const Unit& unit, const RecordLayout& layout) const;
    /// The same for each of a record's layouts.
    std::vector<const Twin*> twinsOf(const Unit& unit, const Record& record) const;
};

/// Pairs the blocks of GLSL files with host structs, and compares them. It may block for as long as libclang takes.
class TwinSearch {
public:
    TwinSearch(Snapshot& snapshot, Child& clang, HostHistory& history)
        : snapshot_(snapshot), compilers_(clang, history) {}

    /// Adds the twins of the blocks and structs that a GLSL file or its includes declare, or of the structs of a host
    /// file. Each pair is added once.
    void add(const std::string& path);
    /// Ends the search.
    TwinReport finish();

private:
    using HostNames = std::map<std::string, std::string>;

    /// What the settings of a GLSL file say of host structs. See `OptionLayer::hosts`.
    const HostNames& configuredHosts(const std::string& path);
    bool isNamedByUser(const HostIndex::File& file);
    void addShaderFile(const std::string& path, const HostIndex& index, const HostIndex::File* onlyHost);
    void addHostFile(const HostIndex::File& host, const HostIndex& index);
    void addFindings(const Twin& twin, std::span<const ShaderId> readers);

    Snapshot& snapshot_;
    HostCompilers compilers_;
    /// The GLSL files whose twins have all been added.
    std::set<std::string> searched_;
    std::map<std::string, HostNames> configured_;
    std::map<std::string, std::shared_ptr<const FileSketch>> sketches_;
    /// Each pair's GLSL file and the index of its struct there, then its host file and its body there.
    std::set<std::tuple<std::string, std::size_t, std::string, Span>> added_;
    TwinReport report_;
};

} // namespace glslayout
