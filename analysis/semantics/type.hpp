#pragma once

#include "analysis/semantics/scalar.hpp"
#include "analysis/support/name_map.hpp"

#include <string>

namespace glslayout {

struct Record;

enum class TypeKind : std::uint8_t {
    Unknown,
    Scalar,
    Vector,
    Matrix,
    Array,
    /// A struct, or the instance of a block.
    Record,
    /// A `buffer_reference` type: an address of its record.
    Reference,
    /// `void`, samplers, images and cooperative matrices: types with no size in a block.
    Opaque,
};

/// How an array gets its length.
enum class Extent : std::uint8_t {
    Fixed,
    /// From a specialization constant. `length` is its default.
    Specialized,
    /// From an expression over specialization constants. `length` is 1, which is what glslang lays out.
    SpecializedExpression,
    Unsized,
    Unknown,
};

struct Type {
    TypeKind kind = TypeKind::Unknown;
    Extent extent = Extent::Fixed;
    /// An array's elements, a vector's components or a matrix's columns; 1 for a scalar.
    std::uint32_t length = 1;
    /// The components of a scalar, vector or matrix.
    const Scalar* scalar = nullptr;
    /// What indexing gives: an array's element, a matrix's column or a vector's component.
    const Type* element = nullptr;
    const Record* record = nullptr;
    /// Empty for an array.
    std::string_view name;
    /// Why the type, or the array's length, is unknown. A clause to follow "unknown: ".
    std::string_view cause;

    bool is(TypeKind other) const { return kind == other; }
    bool isUnsizedArray() const { return kind == TypeKind::Array && extent == Extent::Unsized; }
    bool isSpecializedArray() const { return extent == Extent::Specialized || extent == Extent::SpecializedExpression; }
    bool isIntegerScalar() const { return kind == TypeKind::Scalar && scalar->isInteger(); }
    /// The type without its array dimensions: `vec3` for `vec3[4][2]`.
    const Type& innermost() const { return kind == TypeKind::Array ? element->innermost() : *this; }
};

/// The type of an expression that we cannot infer, such as a call to `texture`.
const Type& unknownType();
/// A vector of 2 to 4 components; the scalar for 1.
const Type& vectorType(const Scalar& scalar, std::uint32_t components = 1);
const Type& matrixType(const Scalar& scalar, std::uint32_t columns, std::uint32_t rows);
/// The built-in scalar, vector or matrix type of this name, whatever extension it needs.
const Type* findNumericType(Name name);
/// Whether this is a built-in sampler, image or texture type.
bool isTextureTypeName(std::string_view name);
/// Whether this is a built-in type that is not made of numbers.
bool isOpaqueTypeName(std::string_view name);

bool isSameType(const Type& a, const Type& b);
/// As GLSL writes it: `Mote[4][]`.
std::string spell(const Type& type);
/// A declaration as GLSL writes it: `Mote motes[4][]`.
std::string spell(const Type& type, std::string_view name);

} // namespace glslayout
