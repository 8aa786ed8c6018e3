#pragma once

// The bytes of a layout that hold no data, at any depth: holes, tail padding and padded strides.

#include "analysis/layout/layout.hpp"

namespace glslayout {

/// Within its `size`, so a runtime array does not count.
Bytes wastedBytes(const RecordLayout& layout);
/// Within one stride of an array.
Bytes wastedPerElement(const TypeLayout& array);
/// What the stride of an array or matrix adds to each element, column or row.
Bytes stridePadding(const TypeLayout& layout);

} // namespace glslayout
