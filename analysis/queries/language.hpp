#pragma once

#include "analysis/semantics/built_in_table.hpp"
#include "analysis/semantics/descriptions.hpp"

#include <array>

namespace glslayout {

struct Expr;
struct TokenStream;
struct Unit;

/// Whether a shader can use one of GLSL's own names.
struct Support {
    /// The best first.
    enum class State : std::uint8_t { Ready, NeedsExtension, Unavailable };

    State state = State::Ready;
    /// The extension that brings it, or that would.
    std::string_view extension;

    bool isReady() const { return state == State::Ready; }
};

/// The GLSL that one unit is written in: its version, API, stage and extensions. It views the unit.
/// Where the stage or the API is only a guess, it has what any would.
class Language {
public:
    explicit Language(const Unit& unit);

    Support supportOf(const DescribedWord& word) const;
    Support supportOf(const Availability& availability) const;
    /// An overload also needs its types, such as `float16_t`.
    Support supportOf(const Overload& overload, const Scalar* openScalar) const;
    /// That of its best overload or declaration.
    Support supportOf(const BuiltInFunction& function) const;
    Support supportOf(const BuiltInVariable& variable) const;
    Support supportOfTexture(std::string_view name, const Availability& availability) const;

private:
    bool enables(std::string_view extension) const;
    Support supportOfAny(std::string_view extensions) const;

    /// One for each API that it may be for.
    std::vector<Target> targets_;
    bool isAnyStage_;
    /// Patterns: those that are enabled, and those that they enable too.
    std::vector<std::string_view> extensions_;
    /// By index in `scalars`.
    std::array<Support, scalars.size()> scalarSupport_;
};

/// The built-in block or struct that an expression is, or is an element of: `gl_in` for `gl_in[0]`.
const BuiltInVariable* builtInRecordOf(const TokenStream& stream, const Expr& expr);

} // namespace glslayout
