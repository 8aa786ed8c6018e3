#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The limits that the preprocessor, the global declarations and these bodies pass.
std::vector<LimitBreach> limitBreaches(const Unit& unit, std::span<const Body> bodies);

/// The same for the whole unit, of whose bodies it parses those that `mayPassLimit`.
std::vector<LimitBreach> limitBreaches(const Unit& unit);

/// Whether a body could pass a limit that keeps glslang from hanging, judged by its tokens alone.
bool mayPassLimit(const TokenStream& stream, TokenRange body);
bool passesLimit(const Unit& unit, const Body& body);

} // namespace glslayout
