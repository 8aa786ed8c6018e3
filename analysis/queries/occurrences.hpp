#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// One use or declaration of a name, and the symbol that it resolves to. It outlives the parsed function body.
struct Occurrence {
    enum class Role : std::uint8_t { Declaration, Read, Write };
    /// Why the meaning is not known for certain.
    enum class Doubt : std::uint8_t {
        None,
        /// It follows a `.`, and the type of what comes before is unknown.
        UnknownObject,
        /// It calls one of several overloads, and the arguments do not say which.
        UnknownOverload,
        /// Nothing declares it here.
        Undeclared,
        /// It lies in code that could not be parsed.
        Unparsed,
    };

    TokenIndex token = noToken;
    /// `Symbol::token` of what it names. There is none for a swizzle, a layout qualifier or a built-in function.
    TokenIndex symbol = noToken;
    /// For a declaration, where its scope or its struct ends: two with the same end collide. None at global scope.
    TokenIndex scopeEnd = noToken;
    SymbolKind kind = SymbolKind::Variable;
    Role role = Role::Read;
    Doubt doubt = Doubt::None;
    /// What it names is a parameter, or is declared in a function.
    bool isLocal = false;
    /// What it names is a member that is only ever reached through a `.`.
    bool needsDot = false;
};

/// Every token that spells `name`, in order. It parses only the function bodies that hold one.
std::vector<Occurrence> occurrencesOf(const Unit& unit, std::string_view name);

/// The occurrence at a token that spells their name.
const Occurrence& occurrenceAt(std::span<const Occurrence> occurrences, TokenIndex token);

/// The global declaration, such as a function, that a token is part of. Null between declarations.
const Declaration* globalDeclarationAround(const Unit& unit, TokenIndex token);

} // namespace glslayout
