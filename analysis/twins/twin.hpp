#pragma once

#include "analysis/twins/host_layout.hpp"
#include "analysis/twins/mismatches.hpp"
#include "analysis/twins/pairing.hpp"

namespace glslayout {

/// A block or struct of a shader, and the host struct that fills it.
struct Twin {
    enum class Verdict : std::uint8_t { Agrees, Differs, Unknown };

    std::shared_ptr<const ShaderStruct> block;
    /// Those that are filled from this host struct, as far as is known.
    std::set<std::string> shaders;
    /// Empty if the user has named a struct that cannot be found. The layout's cause then says so.
    std::string path;
    FileRole role = FileRole::Header;
    StructSketch sketch;
    HostLayout layout;
    Agreement agreement;

    Verdict verdict() const;
    /// The field of the same name as a member of the block. It may be null.
    const MemberShape* fieldFilling(std::string_view member) const;
    /// Both languages read one declaration.
    bool isShared() const { return path == block->path && sketch.nameSpan == block->nameSpan; }
};

struct HostAccess {
    const HostIndex& index;
    SketchOf sketchOf;
    /// This is what takes time, so it is asked only of structs that are paired.
    std::function<HostLayout(const HostCandidate&)> layOut;
};

/// Tells which host files are of interest. Pairs in other files are not looked into.
using HostFilter = std::function<bool(const HostIndex::File&)>;

/// `choice` is what the user says of the block, if anything.
std::vector<Twin> findTwins(const std::shared_ptr<const ShaderStruct>& block, const std::optional<HostChoice>& choice,
                            const HostAccess& hosts, const HostFilter& isWanted);

/// Such as "`View` (view.hpp)".
std::string describeHost(const Twin& twin);
/// Such as "`eye` is at offset 112 in `View` (std140) but at 100 in `View` (view.hpp)".
std::string describe(const Twin& twin, const Mismatch& mismatch);

} // namespace glslayout
