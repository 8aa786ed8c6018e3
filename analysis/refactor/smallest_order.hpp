#pragma once

#include "analysis/layout/layout.hpp"

namespace glslayout {

/// The order of a record's declarations that leaves the least padding; the written one unless another is better.
/// An array that is unsized or specialized stays last. For a record with dozens of kinds of member, the search may
/// stop at the best that it has found. All of the layout's numbers must be known.
std::vector<const Declaration*> smallestOrder(const RecordLayout& layout);

} // namespace glslayout
