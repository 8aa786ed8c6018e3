#pragma once

#include "analysis/layout/shape.hpp"

namespace glslayout {

/// Where a host's compiler puts the fields of a struct.
///
/// Its shape is made of structs, arrays and scalars alone, so `glm::vec3` is a struct of three floats. The fields of
/// base classes and of unnamed unions are its own, and may overlap. A field of `Unknown` kind is bytes of no known
/// meaning. A field's `origin` is the offset of its name in the struct's file, or 0 if it is written elsewhere.
struct HostLayout {
    /// `Unknown` if there is any doubt.
    Shape shape;
    /// Why it is unknown. It reads on from "unknown: ".
    std::string cause;
    std::uint64_t alignment = 1;
    /// False if the offsets hold in every build, but the padding at its end does not.
    bool isSizeKnown = true;
    /// It was compiled as C, and not as C++.
    bool isC = false;
    /// It is a Rust struct without `#[repr(C)]`.
    bool isOrderUnspecified = false;

    bool isKnown() const { return shape.is(ShapeKind::Struct); }
};

constexpr std::string_view leftOutCause = "it is in a template, or in code that is left out or does not compile";

inline Shape scalarShape(std::string typeName, ScalarClass kind, std::uint32_t size) {
    return {.kind = ShapeKind::Scalar, .typeName = std::move(typeName), .size = size, .scalar = ScalarType{kind, size}};
}

inline Shape arrayShape(std::string typeName, const Shape& element, std::uint64_t length) {
    return {.kind = ShapeKind::Array,
            .typeName = std::move(typeName),
            .size = *element.size * length,
            .length = length,
            .stride = element.size,
            .element = std::make_shared<const Shape>(element)};
}

} // namespace glslayout
