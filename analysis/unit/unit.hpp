#pragma once

#include "analysis/layout/layouts.hpp"
#include "analysis/semantics/bindings.hpp"
#include "analysis/source/include_resolver.hpp"
#include "analysis/syntax/skeleton.hpp"
#include "analysis/unit/struct_uses.hpp"
#include "analysis/unit/unit_options.hpp"

namespace glslayout {

/// One function's body, parsed and bound. It views its unit.
struct Body {
    const Function* function = nullptr;
    SyntaxTree tree;
    Bindings bindings;
};

/// What is made of the tokens outside function bodies. Units that differ only within bodies share one.
struct Declarations {
    SyntaxTree tree;
    Bindings globals;
    Layouts layouts;
    /// Some array takes its length from its uses, which is the only way in which a body bears on a layout.
    bool hasImplicitLengths = false;

    // What they were made from.
    Skeleton skeleton;
    Target target;
    /// The shader may have had to be preprocessed more than once to arrive at that skeleton.
    bool mayNeedSecondReading = false;
    /// The text that their names view.
    std::vector<std::shared_ptr<const void>> texts;
};

using DeclarationsPtr = std::shared_ptr<const Declarations>;

/// A shader with all that it includes, analysed as far as the layouts of its blocks.
/// It never changes, so threads share it. Function bodies are parsed when someone asks for them.
struct Unit {
    explicit Unit(DeclarationsPtr shared) : declarations(std::move(shared)) {}

    UnitOptions options;
    TokenStream stream;
    const DeclarationsPtr declarations;
    const SyntaxTree& tree = declarations->tree;
    const Bindings& globals = declarations->globals;
    /// Every block, and every struct as the blocks use it.
    const Layouts& layouts = declarations->layouts;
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

/// `earlier` may be any unit's. They are used again if the shader differs from that unit only within function bodies.
UnitPtr analyse(const SourcePtr& file, UnitOptions options, IncludeResolver& resolver, const OtherReaders& others = {},
                DeclarationsPtr earlier = nullptr);

} // namespace glslayout
