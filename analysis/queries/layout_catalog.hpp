#pragma once

#include "analysis/layout/shape.hpp"

#include <deque>
#include <functional>
#include <map>
#include <set>

namespace glslayout {

struct Unit;
class SourceFile;

/// A shader file in one variant.
struct LayoutReader {
    std::string path;
    std::string variant;

    auto operator<=>(const LayoutReader&) const = default;
};

/// One of the ways in which a declaration is laid out. It views no unit.
struct ListedLayout {
    std::string path;
    /// From 0.
    std::uint32_t line = 0;
    RecordKind kind = RecordKind::Struct;
    /// As `packingLabel` gives it.
    std::string packing;
    /// Its `typeName` is the declaration's name.
    Shape shape;
    Bytes referenceAlignment;
    Bytes pointerStride;
    /// For each member, the struct that it is or is an array of, or else null.
    std::vector<const ListedLayout*> nested;
    /// Why a number is missing. Empty if none is.
    std::string cause;
    /// Where one is, a hash of the declaration and of all that it refers to, which tells whether it was edited.
    std::size_t textHash = 0;
    std::set<LayoutReader> readers;

    const std::string& name() const { return shape.typeName; }
    bool isStruct() const { return kind == RecordKind::Struct; }
};

/// Whether nothing tells two apart but their places, readers and the names of their packings.
bool areAlike(const ListedLayout& a, const ListedLayout& b);

/// The layouts of many shaders, each once.
class LayoutCatalog {
public:
    /// What to take of the declarations in a file. A struct in no block has no packing, and is then taken as std430.
    enum class Interest : std::uint8_t { None, InBlocks, All };

    void add(const Unit& unit, const LayoutReader& reader,
             const std::function<Interest(const SourceFile&)>& interestIn);

    /// They stay where they are, even if the catalog moves.
    std::deque<ListedLayout> layouts;
    /// The path and name of each struct that was seen, whether or not it was taken.
    std::set<std::pair<std::string, std::string>> structs;
    /// By path, why a shader could not be read, and why one may have more declarations than were seen.
    std::map<std::string, std::string> unreadShaders;
    std::map<std::string, std::string> incompleteShaders;

private:
    class Lister;

    std::multimap<std::tuple<std::string, std::uint32_t, std::string>, ListedLayout*> byDeclaration_;
};

} // namespace glslayout
