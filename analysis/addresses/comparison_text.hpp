#pragma once

#include "analysis/addresses/comparison.hpp"

namespace glslayout {

/// A clause with the numbers: "`place` is at offset 16 in `Basic` (std430) but at 4 in `Full` (scalar)".
std::string describeMismatch(const CastComparison& comparison, const FieldPair& pair);
/// A clause for two types that start differently: "`Event` starts with `uint code` but `Swell` with `float height`".
std::string describeStarts(const CastComparison& comparison);
/// Whole sentences that say what is wrong between the two types, or how far they agree.
std::string describeAgreement(const CastComparison& comparison);

} // namespace glslayout
