#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The stride of each layout that is used as an array element or pointer step. Only then does its host size matter.
using Strides = std::unordered_map<const RecordLayout*, std::uint64_t>;

/// Of the structs that are elements of an array in some block.
Strides arrayStrides(const Unit& unit);

/// Of the reference types that the shader indexes or adds to, or of the structs that they only wrap.
/// It reads every function's body.
Strides pointerStrides(const Unit& unit);

/// How many bytes the API wants for a block: OpenGL and WebGL round a uniform block up to 16, and Vulkan takes push
/// constants in multiples of 4.
Bytes uploadSize(const RecordLayout& layout, TargetEnv env);

/// For a block whose only member is a struct or an array of one, that struct. The host needs no type for the block.
const RecordLayout* wrappedStruct(const RecordLayout& block);

} // namespace glslayout
