#pragma once

#include <cstddef>

/// What keeps the address analysis linear in the size of the code. Past a bound, it says nothing.
namespace glslayout::bounds {

/// Variables in scope at once, over all calls in progress; and how many of them may be global.
constexpr std::size_t variables = 256;
constexpr std::size_t globalVariables = 64;
/// Scalars in a struct or array that is followed through branches and loops.
constexpr std::size_t scalarsInVariable = 64;
/// Variable terms in one address. Of any more, only their common alignment is kept.
constexpr std::size_t terms = 16;
/// Values, conditions or basic blocks that are looked at to answer one question, such as whether two casts both run.
constexpr std::size_t searchSteps = 512;
/// Operations in an address that is computed for sample indices.
constexpr std::size_t sampledValues = 128;
/// How deep statements, expressions and calls may lie for one more call to be entered.
constexpr std::size_t depth = 200;
/// Tokens to spend on entering calls: this many, and that many more for each that the unit has.
constexpr std::size_t callBudget = 50'000;
constexpr std::size_t callBudgetPerToken = 4;
/// Earlier casts of an address that a new one is compared with.
constexpr std::size_t castsOfAddress = 16;
/// Accesses through each type of a cast that are looked at.
constexpr std::size_t accessesOfCast = 64;

} // namespace glslayout::bounds
