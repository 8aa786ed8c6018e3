#pragma once

#include "analysis/addresses/comparison.hpp"

namespace glslayout {

/// The head of two types: the fields whose names or types show that they are meant to be the same.
std::vector<FieldPair> pairFields(const CastSide& source, const CastSide& target);

} // namespace glslayout
