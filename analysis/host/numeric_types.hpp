#pragma once

#include "analysis/host/host_language.hpp"

namespace glslayout {

HostType numberType(const Scalar& number);
HostType arrayOf(HostType element, std::uint64_t length);

/// Which of a vector library's types may be used.
struct LibraryUse {
    /// Null for none.
    const HostLanguage* language = nullptr;
    /// A library type with a stricter alignment would change the size of the enclosing struct.
    std::uint64_t alignmentLimit = layoutSizeLimit;
};

/// The host's type for a scalar, vector, matrix or address. A matrix's padding becomes part of its columns.
HostType numericHostType(const TypeLayout& layout, LibraryUse library);

/// A comment on how the value is stored, where its host type does not show that. It may be empty.
std::string_view storageNote(const TypeLayout& layout);

} // namespace glslayout
