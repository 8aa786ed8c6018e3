#pragma once

#include "analysis/source/token.hpp"

#include <optional>
#include <span>

namespace glslayout {

/// Evaluates the expression at the front of `tokens`, whose macros are already expanded, and removes it.
/// It works in 32 bits as glslang does, with any name left counting as 0. A malformed expression has no value.
std::optional<std::int32_t> evaluateCondition(std::span<const Token>& tokens);

} // namespace glslayout
