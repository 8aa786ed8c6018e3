#pragma once

// Which host struct fills a block, judged by names and by which file loads which shader. No compiler is needed.

#include "analysis/twins/host_index.hpp"
#include "analysis/twins/shader_struct.hpp"

#include <functional>

namespace glslayout {

/// A file's sketch, which must outlive what is made from it.
using SketchOf = std::function<const FileSketch&(const HostIndex::File&)>;

struct HostCandidate {
    const HostIndex::File* file = nullptr;
    const StructSketch* sketch = nullptr;

    bool operator==(const HostCandidate&) const = default;
};

/// The host structs that may fill a block, as one host file uses it.
struct Contest {
    /// The likeliest, and then those that are almost as likely.
    std::vector<HostCandidate> finalists;
    /// The shaders that the host file loads, or else all that have the block.
    std::set<std::string> shaders;
    /// The likeliest is in the file that loads them. Otherwise only names speak for it.
    bool isLinked = false;
};

/// A contest for each host file that loads one of the block's shaders, since one block may have several twins, or one
/// contest if no file does. There is none where the evidence is too weak to blame a struct on.
std::vector<Contest> findContests(const ShaderStruct& block, const HostIndex& index, const SketchOf& sketchOf);

/// The structs that fit what the user has written, or just those in files that load its shaders, if there are any.
std::vector<HostCandidate> findChosen(const HostChoice& choice, const ShaderStruct& block, const HostIndex& index,
                                      const SketchOf& sketchOf);

} // namespace glslayout
