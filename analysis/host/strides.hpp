#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The distance between neighbours, for each layout that has some. Only then does a host struct's size matter.
using Strides = std::unordered_map<const RecordLayout*, std::uint64_t>;

/// Of the structs that are elements of an array in some block.
Strides arrayStrides(const Unit& unit);

/// Of the reference types that the shader indexes or adds to, or of the structs that they only wrap.
/// It reads every function's body.
Strides pointerStrides(const Unit& unit);

/// The struct that is all there is to a block, alone or as an array. The host has no use for a type around it.
const RecordLayout* wrappedStruct(const RecordLayout& block);

} // namespace glslayout
