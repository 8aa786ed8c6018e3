#pragma once

#include "analysis/layout/layout.hpp"

namespace glslayout {

/// What host code would notice between two layouts of a struct or block, such as "moves `place` from 4 to 16".
/// Empty if every offset, size and stride is known and stays. Members pair up by name, and new ones do not count.
std::string describeChange(const RecordLayout& before, const RecordLayout& after);

} // namespace glslayout
