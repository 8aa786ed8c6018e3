#pragma once

#include "analysis/layout/shape.hpp"

#include <map>
#include <set>

namespace glslayout {

struct Unit;

/// What the user says of a block's host struct, such as `gpu::Sway` or `none`.
struct HostChoice {
    /// Empty if there is none.
    std::string type;
    /// The end of the path of its file. It may be empty.
    std::string file;

    /// Reads `TYPE`, `TYPE FILE` or `none`.
    static HostChoice parse(std::string_view text);
};

/// A block, or a struct in one, as a value of its own: what a host struct has to agree with.
struct ShaderStruct {
    std::string path;
    Span nameSpan;
    Shape shape;
    Packing packing = Packing::Std430;
    /// That of the block itself, or of one that holds the struct.
    RecordKind kind = RecordKind::Uniform;
    /// Its own and its instance's, and those of a block that holds nothing else.
    std::vector<std::string> names;
    /// By `origin`, the names of the members at any depth that are written in its file.
    std::map<std::uint32_t, Span> memberSpans;
    /// The structs and blocks that hold it among other members.
    std::vector<Shape> holders;
    /// Where push constants start anew behind a gap that `offset` leaves.
    std::vector<std::uint64_t> pieces;
    /// The distance between its instances, if it is an array's element.
    Bytes stride;
    /// From a comment.
    std::optional<HostChoice> choice;
    /// The shaders that lay it out this way.
    std::set<std::string> shaders;

    /// The name of a member at any depth, if it is written in this file, and otherwise `nameSpan`.
    Span spanOf(const MemberShape* member) const;
};

/// The layout by which a block is judged: its own, or that of a struct if it only wraps one or an array of one.
const RecordLayout& judgedLayoutOf(const RecordLayout& layout);

/// Adds the blocks and structs that the unit has in the file at `path`, or notes the unit on those that are there.
/// Whatever has an unknown offset is left out.
void addShaderStructs(const Unit& unit, std::string_view path, std::vector<ShaderStruct>& structs);

/// The members that the unit's functions use, as `Struct.member`. Those that text left out by a conditional may use are
/// listed as `.member`.
std::set<std::string> membersUsedBy(const Unit& unit);

} // namespace glslayout
