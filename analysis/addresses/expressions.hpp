#pragma once

// The expressions that make one reference from another.

#include "analysis/semantics/bindings.hpp"

namespace glslayout {

/// Whether this is a constructor call of a reference type, with its one argument.
bool isReferenceCast(const Expr& expr, const Bindings& bindings);

/// The reference type whose stride `ref[i]`, `ref + i`, `ref -= i` or the like needs. Null for other expressions.
const Record* steppedType(const Expr& expr, const Bindings& bindings);

} // namespace glslayout
