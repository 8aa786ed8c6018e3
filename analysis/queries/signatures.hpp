#pragma once

// The ways in which a function, a constructor or a macro can be called.

#include "analysis/queries/cursor.hpp"
#include "analysis/queries/language.hpp"
#include "analysis/semantics/built_in_calls.hpp"

namespace glslayout {

struct Signature {
    /// What comes before the parentheses: `float wobble`.
    std::string head;
    std::vector<std::string> parameters;
    /// The last parameter may be repeated.
    bool isVariadic = false;
    /// How far the arguments are from the first parameters, as `conversionCost` counts. Nothing if they do not fit.
    std::optional<int> cost;
    std::string documentation;

    std::string label() const;
};

/// The types of a call's arguments. The call may be unfinished.
std::vector<const Type*> argumentTypesOf(const Expr& call, const Bindings& bindings);

/// The user's functions of one name, in the order of their declarations.
std::vector<const Function*> overloadsNamed(const Unit& unit, Name name);

Signature signatureOf(const Unit& unit, const Function& function, ArgumentTypes arguments);
Signature signatureOf(const Macro& macro);
/// With the types that this one call has.
Signature signatureOf(const BuiltInFunction& function, const BuiltInCall& call);

/// The overloads that the shader can use, or else those that it comes nearest to. The commonest come first. Their sizes
/// are left open, and so is the scalar of one that takes any kind of texel.
std::vector<BuiltInCall> usableOverloads(const BuiltInFunction& function, const Language& language);
/// Those, with generic types such as `genType` and `gsampler2D`.
std::vector<Signature> signaturesOf(const BuiltInFunction& function, const Language& language,
                                    ArgumentTypes arguments = {});

std::vector<Signature> constructorsOf(const Type& type, ArgumentTypes arguments);

/// `float[]`, or with a name `float gl_ClipDistance[]`.
std::string spell(const TypePattern& type, std::string_view name = {});

} // namespace glslayout
