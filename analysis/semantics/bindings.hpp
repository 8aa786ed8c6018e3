#pragma once

#include "analysis/semantics/symbol.hpp"

#include <functional>

namespace glslayout {

/// What is known of one expression.
struct ExprFacts {
    const Type* type = &unknownType();
    /// What a name or member refers to; for a call, the function that it resolves to.
    const Symbol* symbol = nullptr;
    const Constant* value = nullptr;
    /// It names a type, as the callee of a constructor or a cast does.
    bool isType = false;

    /// The value of an integer scalar that no specialization can change.
    std::optional<std::int64_t> integer() const {
        if (!value || value->specialization != Specialization::None || !type->isIntegerScalar())
            return std::nullopt;
        return value->components[0].integer;
    }
};

/// A token that declares or refers to a symbol.
struct Mention {
    TokenIndex token = noToken;
    const Symbol* symbol = nullptr;
    /// The name or member access. Null where the symbol is declared.
    const Expr* expr = nullptr;
};

/// A name in scope, which can be used from a token on.
struct ScopeEntry {
    Symbol* symbol = nullptr;
    TokenIndex from = 0;
};

/// A local name, with the tokens over which it is in scope.
struct LocalName {
    const Symbol* symbol = nullptr;
    TokenRange scope;
};

/// The names, types and constant values that were resolved for one syntax tree.
struct Bindings {
    /// By `Expr::id`.
    std::vector<ExprFacts> expressions;
    /// By `Declarator::id`.
    std::vector<const Symbol*> declared;
    /// In no particular order.
    std::vector<Mention> mentions;
    /// The structs and blocks that are defined here, in order.
    std::vector<const Record*> records;
    /// The functions that have a body, in order.
    std::vector<const Function*> functions;
    /// The global scope. A body has none.
    NameMap<ScopeEntry> globals;
    /// A body's parameters and local names.
    std::vector<LocalName> locals;
    /// `gl_WorkGroupSize`.
    const Constant* workGroupSize = nullptr;
    Arena arena;

    const ExprFacts& operator[](const Expr& expr) const { return expressions[expr.id]; }
    const Symbol* symbolOf(const Declarator& declarator) const { return declared[declarator.id]; }
    const Mention* mentionAt(TokenIndex token) const;
    /// The value of a layout qualifier of this tree.
    QualifierValue valueOf(const LayoutQualifier* qualifier) const;
};

/// What `ref + 1` adds for a reference type. `uint64_t(T(0ul) + 1)` is GLSL's `sizeof`, and is a constant expression.
using PointerStrides = std::function<std::optional<std::uint64_t>(const Record&)>;

/// Resolves the names, types and constants of a unit's global declarations.
Bindings bindDeclarations(const TokenStream& stream, const SyntaxTree& tree, const PointerStrides& strides);

/// Does the same for the body of `function`. It only reads `globals`, so bodies can be bound on any thread.
Bindings bindBody(const TokenStream& stream, const Bindings& globals, const Function& function, const SyntaxTree& body,
                  const PointerStrides& strides);

} // namespace glslayout
