#pragma once

// GLSL's built-in functions, variables, texture types and extensions, as glslang has them.
// The tables in built_in_table/ are constant text, and a name's rows are read when it is first asked for.

#include "analysis/semantics/type.hpp"
#include "analysis/source/target.hpp"

#include <span>

namespace glslayout {

/// One way in which something is to be had.
struct Provision {
    /// The number of a set of targets.
    std::uint32_t targets = 0;
    /// Separated by spaces. One of them must be enabled, if there are any.
    std::string_view extensions;

    bool covers(const Target& target, bool inAnyStage) const;
};

using Availability = std::vector<Provision>;

/// The type of a parameter, a result or a variable. Its scalar and its size may be left open.
struct TypePattern {
    /// `out`, `inout` or nothing.
    std::string_view direction;
    /// Null for a type that is not made of numbers, and where the scalar is open.
    const Scalar* scalar = nullptr;
    /// It takes each of its overload's `scalars`. For a texture, that is the scalar of its texels.
    bool hasOpenScalar = false;
    /// Empty for a scalar; `3` or `4x3`; `N` for a scalar or any vector; `V` for any vector.
    std::string_view shape;
    /// For a type that is not made of numbers. With an open scalar it lacks its prefix, as `sampler2D` does.
    std::string_view name;
    /// `[4]`, `[]` or nothing.
    std::string_view brackets;

    bool hasOpenSize() const { return shape == "N" || shape == "V"; }
    /// The scalar, vector or matrix, without any brackets. Null if it is none, or if it needs a `size` and that is 0.
    const Type* numericType(const Scalar* openScalar = nullptr, std::uint32_t size = 0) const;
};

struct Overload {
    TypePattern result;
    std::vector<TypePattern> parameters;
    /// What an open scalar stands for. It is one null if there is none.
    std::vector<const Scalar*> scalars;
    Availability availability;
};

struct BuiltInFunction {
    std::string_view name;
    std::vector<Overload> overloads;
};

struct BuiltInDeclaration {
    /// The storage qualifier of a variable, or the name of a member.
    std::string_view word;
    TypePattern type;
    Availability availability;
};

struct BuiltInVariable {
    std::string_view name;
    /// Several for one such as `gl_Layer`, which some stages write and others read.
    std::vector<BuiltInDeclaration> declarations;
    /// For a block or a struct, such as `gl_in`.
    std::vector<BuiltInDeclaration> members;
    /// Unknown for a block or a struct, and where the declarations differ. An array has no length.
    Type type;
};

std::span<const std::string_view> builtInFunctionNames();
std::span<const std::string_view> builtInVariableNames();
std::span<const std::string_view> textureTypeNames();
std::span<const std::string_view> extensionNames();

const BuiltInFunction* findBuiltInFunction(std::string_view name);
const BuiltInVariable* findBuiltInVariable(std::string_view name);
/// For a sampler, texture, image or attachment type.
const Availability* findTextureType(std::string_view name);

} // namespace glslayout
