#pragma once

#include "analysis/layout/layouts.hpp"
#include "analysis/semantics/bindings.hpp"
#include "analysis/source/include_resolver.hpp"
#include "analysis/unit/struct_uses.hpp"
#include "analysis/unit/unit_options.hpp"

namespace glslayout {

/// One function's body, parsed and bound. It views its unit.
struct Body {
    const Function* function = nullptr;
    SyntaxTree tree;
    Bindings bindings;
};

/// A shader with all that it includes, analysed as far as the layouts of its blocks.
/// It never changes, so threads share it. Function bodies are parsed when someone asks for them.
struct Unit {
    UnitOptions options;
    TokenStream stream;
    SyntaxTree tree;
    Bindings globals;
    /// Every block, and every struct as the blocks use it.
    Layouts layouts;
    /// Structs of headers as the blocks of other shaders use them. Rules judge a shader by its own `layouts` alone.
    Layouts borrowedLayouts;
    std::unordered_map<const Record*, std::vector<const RecordLayout*>> allPackings;
    bool knowsAllReaders = false;
    /// Why the stage and the environment are what they are; each reads on from "because ".
    std::string stageReason;
    std::string envReason;
    /// Neither the options nor the code settle the environment.
    bool isEnvAssumed = false;

    /// The macros among `options.defines` that were inferred, because shared headers show their C side without them.
    std::vector<std::string> inferredDefines;

    const Target& target() const { return stream.target; }
    /// Null for a struct, an `in` or `out` block, or a reference type that is only forward-declared.
    const RecordLayout* layoutOf(const Record& block) const;
    /// A block's layout, or a struct's under each packing that this shader, and then any other, gives it.
    std::span<const RecordLayout* const> packingsOf(const Record& record) const;
    /// Whether a shader that has not been looked at could give a struct a packing.
    bool mayBeHeldElsewhere(const Record& record) const;
    /// The layouts of all blocks and reference types, in the order of their definitions.
    std::vector<const RecordLayout*> blocks() const;
    const Function* entryPoint() const;

    Body bodyOf(const Function& function) const;
    /// The function whose body holds this token.
    const Function* functionAround(TokenIndex token) const;
};

using UnitPtr = std::shared_ptr<const Unit>;

UnitPtr analyse(const SourcePtr& file, UnitOptions options, IncludeResolver& resolver, const OtherReaders& others = {});

} // namespace glslayout
