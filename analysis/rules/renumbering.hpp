#pragma once

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The fix that gives a `location` or `binding` another value. There is none unless the value is a plain number,
/// since a macro or a constant is there to be shared.
std::function<std::vector<Fix>()> renumbering(const Unit& unit, const LayoutQualifier* qualifier, std::uint32_t value,
                                              std::string title, Safety safety);

} // namespace glslayout
