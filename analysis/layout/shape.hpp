#pragma once

// A layout as a value of its own. It views no `Unit`, so a host compiler's struct, a SPIR-V type or a block of an old
// commit can be one too. `compareShapes` finds the differences between two.

#include "analysis/layout/layout.hpp"

#include <memory>
#include <unordered_map>

namespace glslayout {

struct ScalarType {
    ScalarClass kind = ScalarClass::Float;
    std::uint32_t size = 4;
    /// The name of a float type that is not IEEE 754, such as `bfloat16_t`. It views static text.
    std::string_view encoding;

    bool isInteger() const { return kind == ScalarClass::Signed || kind == ScalarClass::Unsigned; }
    bool operator==(const ScalarType&) const = default;
};

/// A reference or a handle is a `Scalar`: the 64-bit integer that holds it. A block is a `Struct`.
enum class ShapeKind : std::uint8_t { Unknown, Scalar, Vector, Matrix, Array, Struct };

struct MemberShape;

/// Whatever is absent or empty is unknown, and differs from nothing. Copies are cheap, and share their parts.
struct Shape {
    ShapeKind kind = ShapeKind::Unknown;
    /// As its own language spells it: `Mote[4]`.
    std::string typeName;
    Bytes size;
    /// Of a scalar, or of the components of a vector or matrix.
    std::optional<ScalarType> scalar;
    /// An array's elements, a vector's components or a matrix's columns.
    std::optional<std::uint64_t> length;
    /// Of a matrix.
    std::optional<std::uint64_t> rows;
    /// Between an array's elements, or a matrix's columns (its rows if `isRowMajor`).
    Bytes stride;
    bool isRowMajor = false;
    bool isRuntimeSized = false;
    /// Set for an array.
    std::shared_ptr<const Shape> element;
    /// Set for a struct. All uses of one struct share this list, or deep nesting would take exponential time.
    std::shared_ptr<const std::vector<MemberShape>> memberList;

    bool is(ShapeKind other) const { return kind == other; }
    /// In the order of their declarations. Empty unless it is a struct.
    std::span<const MemberShape> members() const;
    /// The shape itself, or for an array that of what its last dimension holds.
    const Shape& innermost() const { return element ? element->innermost() : *this; }
};

struct MemberShape : Shape {
    std::string name;
    /// From the start of the struct that it is in.
    Bytes offset;
    /// Leads back to the declaration, in whatever way its maker likes. `Shapes` puts the token of its name here.
    std::uint32_t origin = 0;
};

Shape structShape(std::string typeName, Bytes size, std::vector<MemberShape> members);

/// Makes the shapes of a shader's layouts, each struct's only once. The layouts must outlive it, but not its results.
/// Members keep their order, so `members()[i]` of a shape is `members[i]` of its layout.
class Shapes {
public:
    /// A half-typed struct or block is `Unknown`.
    const Shape& of(const RecordLayout& layout);
    Shape of(const TypeLayout& layout);
    MemberShape of(const MemberLayout& member);

private:
    std::unordered_map<const RecordLayout*, Shape> records_;
};

inline Shape shapeOf(const RecordLayout& layout) {
    return Shapes().of(layout);
}

} // namespace glslayout
