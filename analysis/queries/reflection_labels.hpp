#pragma once

#include "analysis/reflection/reflection.hpp"

namespace glslayout {

/// `8 × 8 × 1 = 64 invocations`. Empty if the size is unknown.
std::string describeWorkgroup(const Reflection& reflection);
/// `4096 bytes`, with `by default` if specialization can change them. Empty if there are none, or they are unknown.
std::string describeSharedTotal(const Reflection& reflection);
/// A specialization constant's default as GLSL writes it. Empty if it is unknown.
std::string describeDefault(const SpecializationConstant& constant);

} // namespace glslayout
