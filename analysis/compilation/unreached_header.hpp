#pragma once

// glslang compiles a header as a part of a shader, so a fault elsewhere in that shader can hide the header's errors.

#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// Whether a finding of the rules or of glslang keeps glslang from reading as far as `header`.
bool hidesErrorsOf(const SourceFile& header, const Finding& finding, const Unit& unit);

/// Says so on the header.
Finding notReached(const SourceFile& header, const Finding& cause);

} // namespace glslayout
