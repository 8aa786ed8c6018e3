#pragma once

#include "analysis/semantics/bindings.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"
#include "analysis/semantics/member_finder.hpp"

namespace glslayout {

/// Walks one syntax tree in order, keeping the scopes, and fills in its `Bindings`.
/// What it cannot work out becomes unknown, with a cause; reporting errors is left to glslang.
class Binder {
public:
    /// `globals` is null when the tree is that of the global declarations.
    Binder(const TokenStream& stream, const SyntaxTree& tree, const Bindings* globals, const PointerStrides& strides);

    Bindings bindDeclarations();
    Bindings bindBody(const Function& function);

private:
    /// What default statements have set for one kind of block.
    struct BlockDefaults {
        const LayoutQualifier* packing = nullptr;
        bool isRowMajor = false;
        std::string_view cause;
    };
    struct Shadowing {
        Name name;
        const Symbol* hidden;
        std::size_t local;
    };

    // binder.cpp: scopes and statements
    const Symbol* lookUp(TokenIndex name) const;
    void addGlobal(Symbol& symbol);
    void addLocal(const Symbol& symbol, TokenIndex from);
    void addName(Symbol& symbol, TokenIndex from);
    void closeScope(std::size_t depth, TokenIndex end);
    void bindStatement(const Statement& statement);

    // binder_declarations.cpp
    void bindDeclaration(const Declaration& declaration);
    void bindLayoutValues(const Qualifiers& qualifiers);
    void bindWorkGroupSize(const Qualifiers& qualifiers);
    void bindVariable(const Declaration& declaration, const Declarator& declarator, const Type& base);
    void bindFunction(const Declaration& declaration, const Type& result);
    void initialize(Symbol& symbol, SymbolKind kind, const Declaration& declaration, const Declarator& declarator,
                    const Type& base);
    const Type& bindType(const Declaration& declaration);
    const Type& bindTypeName(const Expr& name);
    const Type& withDimensions(const Type& element, std::span<const Dimension> dimensions);
    const Type& arrayOf(const Type& element, const Expr* length);
    const Type& unknownBecause(std::string_view name, const std::string& cause);
    std::string_view whyNotConstant(const Expr& expr);

    // binder_records.cpp
    const Type& bindRecord(const Declaration& declaration);
    void declareForward(const Declaration& declaration);
    Record& recordFor(const Declaration& declaration, RecordKind kind, TokenIndex name);
    RecordKind kindOfBlock(const Qualifiers& qualifiers) const;
    BlockDefaults* defaultsFor(TokenKind storage);
    void applyQualifiers(const Qualifiers& qualifiers, BlockDefaults& settings);
    void bindBlockQualifiers(Record& block);
    std::span<Member> bindMembers(Record& record);
    void bindMemberQualifiers(Member& member);
    std::string_view whyUnreadable(const Qualifiers& qualifiers);
    QualifierValue requireValue(const Qualifiers& qualifiers, LayoutId id, std::string_view& cause);

    // binder_expressions.cpp
    const ExprFacts& bind(const Expr& expr);
    ExprFacts factsOf(const Expr& expr);
    ExprFacts nameFacts(const Expr& expr);
    const Type* builtInType(const Expr& name);
    ExprFacts memberFacts(const Expr& expr);
    ExprFacts swizzleFacts(const ExprFacts& vector, std::string_view letters);
    ExprFacts indexFacts(const Expr& expr);
    ExprFacts prefixFacts(const Expr& expr);
    ExprFacts binaryFacts(const Expr& expr);
    const Constant* foldPointerStep(const Expr& expr);
    ExprFacts conditionalFacts(const Expr& expr);

    // binder_calls.cpp
    ExprFacts callFacts(const Expr& call);
    ExprFacts lengthFacts(const Type& type, const Scalar& scalar);
    ExprFacts builtInCallFacts(const Expr& call);
    const Function* chooseOverload(const Function& last, const Expr& call) const;
    ExprFacts construct(const Type& type, std::span<const Expr* const> arguments);
    ExprFacts initializerFacts(const Type& type, const Expr& initializer);
    const Type& sizedLike(const Type& type, const Type& model);

    /// The constant that an operation on `operands` gives. It is null unless `components` holds a whole value.
    const Constant* makeConstant(const Type& type, std::span<const Number> components,
                                 std::span<const Expr* const> operands);
    bool areConstant(std::span<const Expr* const> operands) const;
    std::string_view textOf(TokenIndex token) const { return stream_[token].text(); }
    const Bindings& globals() const { return globals_ ? *globals_ : bindings_; }

    const TokenStream& stream_;
    const SyntaxTree& tree_;
    const Bindings* globals_;
    const PointerStrides& strides_;
    Bindings bindings_;

    NameMap<const Symbol*> locals_;
    MemberFinder members_;
    std::vector<Shadowing> shadowings_;
    BlockDefaults uniformDefaults_;
    BlockDefaults bufferDefaults_;
    BlockDefaults sharedDefaults_;
    /// Scratch space for the constant being folded.
    std::vector<Number> numbers_;
};

} // namespace glslayout
