#include "analysis/host/numeric_types.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// A scalar's host type: itself, or for a `bool` or an 8- or 16-bit float, the unsigned integer of its size.
const Scalar& hostNumber(const Scalar& scalar) {
    const bool isNative = scalar.isInteger() || (scalar.isFloat() && scalar.size >= sizeof(float));
    const ScalarClass kind = isNative ? scalar.kind : ScalarClass::Unsigned;
    return *std::ranges::find_if(
        scalars, [&](const Scalar& number) { return number.kind == kind && number.size == scalar.size; });
}

std::optional<HostType> fromLibrary(const NumericShape& shape, LibraryUse library) {
    std::optional<LibraryType> found = library.language ? library.language->libraryType(shape) : std::nullopt;
    if (!found || found->alignment > library.alignmentLimit)
        return std::nullopt;
    return HostType{.libraryName = std::move(found->name),
                    .size = std::uint64_t{shape.number.size} * shape.slots * shape.columns,
                    .alignment = found->alignment};
}

HostType vectorOf(const Scalar& number, std::uint32_t components, LibraryUse library) {
    const bool isShort = components <= 4;
    return (isShort ? fromLibrary({number, 1, components, components}, library) : std::nullopt)
        .value_or(arrayOf(numberType(number), components));
}

} // namespace

HostType numberType(const Scalar& number) {
    return {.number = &number, .size = number.size, .alignment = number.size};
}

HostType arrayOf(HostType element, std::uint64_t length) {
    element.dimensions.insert(element.dimensions.begin(), length);
    element.size *= length;
    return element;
}

HostType numericHostType(const TypeLayout& layout, LibraryUse library) {
    const Type& type = *layout.type;
    if (!type.scalar)
        return numberType(scalarNamed("uint64_t"));
    const Scalar& number = hostNumber(*type.scalar);
    if (type.is(TypeKind::Scalar))
        return numberType(number);

    library.alignmentLimit = std::min(library.alignmentLimit, *layout.alignment);
    if (type.is(TypeKind::Vector))
        return vectorOf(number, type.length, library);

    const auto slots = static_cast<std::uint32_t>(*layout.stride / number.size);
    // Library matrices are column-major, so a row-major one would be silently transposed.
    if (!layout.isRowMajor && number.isFloat()) {
        if (const auto matrix = fromLibrary({number, type.length, type.element->length, slots}, library))
            return *matrix;
    }
    return arrayOf(vectorOf(number, slots, library), layout.strideCount());
}

std::string_view storageNote(const TypeLayout& layout) {
    const Type& type = *layout.type;
    if (!type.scalar)
        return type.is(TypeKind::Reference) ? "device address" : "bindless handle";
    const bool isBits = type.scalar->isFloat() && !hostNumber(*type.scalar).isFloat();
    if (layout.isRowMajor)
        return isBits ? "row by row, as bits" : "row by row";
    return isBits ? "as bits" : "";
}

} // namespace glslayout
