#pragma once

// What the files of this folder share.

#include "analysis/reflection/reflection.hpp"

namespace glslayout {

/// The last layout qualifier of this name, which is the one that counts.
QualifierValue qualifierNamed(const Unit& unit, const Declaration& declaration, std::string_view name);
/// The same, for a qualifier that is 0 where it is not written.
std::optional<std::uint32_t> valueOrZero(const Unit& unit, const Declaration& declaration, std::string_view name);
/// The first of `words` among the qualifiers outside `layout(...)`. Empty if there is none.
std::string_view keywordAmong(const Unit& unit, const Declaration& declaration,
                              std::initializer_list<std::string_view> words);

/// Adds the inputs or outputs of a variable or a block.
void addVaryings(const Unit& unit, const Symbol& symbol, bool isInput, std::vector<Varying>& varyings);

} // namespace glslayout
