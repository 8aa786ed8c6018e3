#pragma once

#include "analysis/addresses/trace.hpp"

namespace glslayout {

/// The walk behind `traceAddresses`. Its parts are in the files tracer*.cpp.
class Tracer {
public:
    Tracer(const Unit& unit, std::span<const Body> bodies);

    Trace run();

private:
    struct Routine {
        const Body* body = nullptr;
        std::vector<Routine*> callers;
        /// It, or something that it calls, makes a reference from a number or from another type.
        bool makesReferences = false;
        bool isRunning = false;
        bool wasEntered = false;
        /// Some call to it was not followed, for lack of budget or because it is recursive.
        bool wasSkipped = false;
    };

    /// What holds at one point.
    struct State {
        /// Those of `variables_`.
        std::vector<ValueId> values;
        Point point;
        bool isReachable = false;
    };

    /// Where paths come together, as after an `if` or at the target of a `break`.
    struct Junction {
        std::size_t variableCount = 0;
        GuardId guard = unguarded;
        /// The size of `jumps_` when it was opened.
        std::size_t firstJump = 0;
        State state;
    };

    /// A path that has ended for good, or that waits at a junction.
    struct Jump {
        const Junction* target = nullptr;
        GuardId guard = unguarded;
    };

    /// What belongs to the function that is being walked.
    struct Frame {
        const SyntaxTree* tree = nullptr;
        const Bindings* bindings = nullptr;
        /// Its result is kept as a variable of this symbol.
        const Function* function = nullptr;
        const Expr* call = nullptr;
        Junction* returns = nullptr;
        Junction* breaks = nullptr;
        Junction* continues = nullptr;
    };

    /// A variable or member, or an element of one.
    struct Cell {
        const Symbol* symbol = nullptr;
        /// The reference, block or struct that a member is in.
        ValueId holder = noValue;
        ValueId index = noValue;
    };

    struct NamedCell {
        const Expr* expr = nullptr;
        Cell cell;
    };

    struct Store {
        /// Tells what is read after this store from what was read before it.
        ValueId stamp = noValue;
        Cell cell;
        /// `noValue` if it is not known.
        ValueId value = noValue;
        Point point;
    };

    // tracer.cpp: functions and variables
    void findCallers(Routine& routine);
    void traceFromOutside(Routine& routine, Op parameters);
    ValueId callFunction(const Expr& call, const Function& function);
    ValueId enter(Routine& routine, std::vector<ValueId>& arguments, const Expr* call);
    void skip(const Function& function);
    void declareAll(const Declaration& declaration);
    void declare(const Symbol& variable, ValueId value);
    ValueId* find(const Symbol* variable);
    void closeScope(std::size_t variableCount);

    // tracer_statements.cpp
    void walk(const Statement& statement);
    void walkIf(const Statement& statement);
    void walkSwitch(const Statement& statement);
    void walkLoop(const Statement& loop);
    ValueId asUpperBound(ValueId condition, ValueId firstOfLoop);
    bool failsAtOnce(ValueId condition, ValueId firstOfLoop);
    ValueId roundsOf(ValueId condition, ValueId firstOfLoop);
    std::vector<std::size_t> variablesChangedBy(const Statement& loop);
    Junction openJunction() const { return {variables_.size(), state_.point.guard, jumps_.size()}; }
    State split(ValueId condition);
    void jump(Junction* junction);
    void resume(Junction& junction);
    void ruleOutJumpsPast(const Junction& junction);

    // tracer_expressions.cpp
    ValueId evaluate(const Expr& expr);
    ValueId compute(const Expr& expr);
    ValueId constantValue(const ExprFacts& facts);
    ValueId constantValue(const Type& type, std::span<const Number> components);
    ValueId choose(const Expr& expr);
    ValueId select(ValueId condition, ValueId ifTrue, ValueId ifFalse, const Type& type);
    ValueId prefix(const Expr& expr);
    ValueId assign(const Expr& expr);
    ValueId binary(TokenKind operation, ValueId a, const Type& typeOfA, ValueId b, const Type& typeOfB,
                   const Type& result);
    ValueId scalarBinary(TokenKind operation, ValueId a, ValueId b, const Scalar& scalar);
    ValueId step(ValueId reference, const Type& type, TokenKind operation, ValueId count);
    ValueId negation(ValueId condition);
    ValueId conjunction(ValueId a, ValueId b);
    ValueId allOf(ValueId conditions, std::uint32_t count);
    ValueId anyOf(ValueId conditions, std::uint32_t count);

    // tracer_places.cpp
    ValueId readName(const Expr& name);
    ValueId readBuiltIn(const Expr& name);
    ValueId readMember(const Expr& expr);
    bool isLocalConstant(ValueId reference) const;
    ValueId readElement(const Expr& expr);
    TracedUse* useNamedBy(const Expr& place);
    void extendUse(const Expr& expr);
    void store(const Expr& place, ValueId value);
    ValueId heldIn(const Expr& place);
    std::optional<std::uint32_t> partNamedBy(const Expr& place) const;
    const Symbol* variableOf(const Expr& place) const;
    void noteUse(ValueId value, UseKind kind);
    void noteEscape(ValueId value, const Type& type);

    // tracer_memory.cpp
    ValueId readMemory(ValueId holder, const Symbol& symbol);
    ValueId readCell(const Expr& expr, Cell cell, ValueId loaded);
    bool mayRunOnlyIfAligned(const Store& store) const;
    void noteStore(const Expr& place, const Symbol& symbol, ValueId value);
    void forgetStoresOfLoop(std::size_t firstStore, ValueId firstOfLoop);
    ValueId lookUp(ValueId table, const Type& type, ValueId index);

    // tracer_calls.cpp
    ValueId call(const Expr& expr);
    ValueId construct(const Type& type, std::span<const Expr* const> arguments);
    ValueId cast(const Expr& expr);
    ValueId convert(ValueId value, const Type& from, const Type& to);
    ValueId callBuiltIn(const Expr& expr);
    ValueId builtInResult(const Expr& call, const std::array<ValueId, 3>& arguments);
    ValueId integerResult(std::string_view name, const Type& type, const std::array<ValueId, 3>& arguments);
    ValueId clamped(ValueId value, std::uint64_t lowest, std::uint64_t highest);
    ValueId someBitsOf(ValueId value);
    bool mayWrite(const Expr& call, std::size_t argument) const;

    const ExprFacts& factsOf(const Expr& expr) const { return (*frame_.bindings)[expr]; }
    const Type& typeOf(const Expr& expr) const { return *factsOf(expr).type; }
    std::string_view textOf(const Expr& expr) const { return unit_.stream[expr.token].text(); }

    const Unit& unit_;
    Trace trace_;
    ValueGraph& graph_ = trace_.graph;
    std::vector<Routine> routines_;
    std::unordered_map<const Symbol*, Routine*> routineOf_;
    std::vector<const Symbol*> globals_;

    /// Those in scope, the globals first.
    std::vector<const Symbol*> variables_;
    State state_;
    Frame frame_;
    std::vector<Jump> jumps_;
    /// For each member, shared variable or array that has been stored to.
    std::unordered_map<const Symbol*, Store> lastStores_;
    /// The symbols of all stores, in order.
    std::vector<const Symbol*> storedSymbols_;
    /// The last expression to name a cell, so that an assignment need not evaluate its left side twice.
    NamedCell lastCell_;
    /// The size of the graph at the last call that was not entered, and that may have stored anywhere.
    ValueId lastSkip_ = noValue;
    std::size_t depth_ = 0;
    /// Tokens that may still be spent on entering calls.
    std::size_t budget_ = 0;
};

} // namespace glslayout
