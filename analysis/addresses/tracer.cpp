// Functions and their variables.

#include "analysis/addresses/tracer.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/expressions.hpp"

#include <algorithm>
#include <ranges>

namespace glslayout {
namespace {

/// Whether it is a global that each invocation has for itself, and that is no plain compile-time constant.
bool isPrivateGlobal(const Symbol& symbol) {
    if (symbol.kind != SymbolKind::Variable || !symbol.declarator || !isFollowed(*symbol.type))
        return false;
    const TokenKind storage = symbol.declaration->qualifiers.storage;
    return storage == TokenKind::End ||
           (storage == TokenKind::Const && (!symbol.value || symbol.type->is(TypeKind::Reference)));
}

} // namespace

Trace traceAddresses(const Unit& unit, std::span<const Body> bodies) {
    return Tracer(unit, bodies).run();
}

Tracer::Tracer(const Unit& unit, std::span<const Body> bodies)
    : unit_(unit), budget_(bounds::callBudget + bounds::callBudgetPerToken * unit.stream.realCount(unit.stream.all())) {
    routines_.reserve(bodies.size());
    for (const Body& body : bodies)
        routineOf_[body.function] = &routines_.emplace_back(Routine{&body});
    for (const Symbol* symbol : unit.globals.declared) {
        if (symbol && isPrivateGlobal(*symbol) && globals_.size() < bounds::globalVariables)
            globals_.push_back(symbol);
    }
}

Trace Tracer::run() {
    const bool globalsMakeReferences = std::ranges::any_of(
        unit_.tree.expressions, [&](const Expr* expr) { return isReferenceCast(*expr, unit_.globals); });
    std::vector<Routine*> pending;
    for (Routine& routine : routines_) {
        routine.makesReferences = globalsMakeReferences;
        findCallers(routine);
        if (routine.makesReferences)
            pending.push_back(&routine);
    }
    while (!pending.empty()) {
        const Routine* callee = pending.back();
        pending.pop_back();
        for (Routine* caller : callee->callers) {
            if (!std::exchange(caller->makesReferences, true))
                pending.push_back(caller);
        }
    }

    for (Routine& routine : routines_ | std::views::reverse) {
        if (routine.makesReferences && routine.callers.empty())
            traceFromOutside(routine, Op::Loaded);
    }
    // Nothing is known of the arguments of a call that was not entered. Callers mostly come after their callees.
    const auto isTraced = [](const Routine* caller) { return caller->wasEntered; };
    for (Routine& routine : routines_ | std::views::reverse) {
        const bool hasUnseenCalls = routine.wasSkipped || !std::ranges::all_of(routine.callers, isTraced);
        if (routine.wasEntered ? hasUnseenCalls : routine.makesReferences)
            traceFromOutside(routine, Op::Unknown);
    }
    return std::move(trace_);
}

void Tracer::findCallers(Routine& routine) {
    const Bindings& bindings = routine.body->bindings;
    for (const Expr* expr : routine.body->tree.expressions) {
        // An unfinished call has no `Call` around its name.
        const Symbol* symbol = bindings[*expr].symbol;
        if (expr->kind == ExprKind::Name && symbol && symbol->kind == SymbolKind::Function) {
            if (const auto callee = routineOf_.find(symbol); callee != routineOf_.end())
                callee->second->callers.push_back(&routine);
        }
        routine.makesReferences |= isReferenceCast(*expr, bindings);
    }
}

void Tracer::traceFromOutside(Routine& routine, Op parameters) {
    if (routine.body->tree.hasErrors)
        return;
    const Function& function = *routine.body->function;
    variables_.clear();
    state_ = {.point = trace_.paths.branch({}, noValue, true), .isReachable = true};
    jumps_.clear();
    lastStores_.clear();
    storedSymbols_.clear();
    frame_ = {&unit_.tree, &unit_.globals};
    for (const Symbol* global : globals_) {
        const Expr* initializer = global->declarator->initializer;
        const bool isAsInitialized =
            &function == unit_.entryPoint() || global->declaration->qualifiers.storage == TokenKind::Const;
        const bool isKnown = initializer && isAsInitialized && initializer->height < bounds::depth;
        declare(*global, isKnown ? evaluate(*initializer) : graph_.unknown(*global->type));
    }
    std::vector<ValueId> arguments;
    arguments.reserve(function.parameters.size());
    for (const Symbol* parameter : function.parameters)
        arguments.push_back(graph_.freshInput(parameters, *parameter->type));
    enter(routine, arguments, nullptr);
}

ValueId Tracer::callFunction(const Expr& call, const Function& function) {
    std::vector<ValueId> arguments;
    for (const Expr* argument : call.arguments())
        noteEscape(arguments.emplace_back(evaluate(*argument)), typeOf(*argument));

    const auto found = routineOf_.find(&function);
    Routine* routine = found == routineOf_.end() ? nullptr : found->second;
    const std::size_t cost = unit_.stream.realCount(function.declaration->body);
    const bool canEnter = state_.isReachable && routine && !routine->body->tree.hasErrors && !routine->isRunning &&
                          cost <= budget_ && depth_ < bounds::depth &&
                          variables_.size() + arguments.size() < bounds::variables;
    ValueId result = noValue;
    if (canEnter) {
        budget_ -= cost;
        result = enter(*routine, arguments, &call);
    } else if (state_.isReachable) {
        skip(function);
        if (!arguments.empty() && function.type->is(TypeKind::Scalar) && isFollowed(*function.type))
            result = someBitsOf(arguments.front());
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (mayWrite(call, i))
            store(*call.arguments()[i], canEnter ? arguments[i] : noValue);
    }
    return result;
}

/// Returns the function's result, and leaves in `arguments` what its parameters end up as.
ValueId Tracer::enter(Routine& routine, std::vector<ValueId>& arguments, const Expr* call) {
    const Body& body = *routine.body;
    const Function& function = *body.function;
    const std::size_t outerCount = variables_.size();
    declare(function, noValue);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Symbol& parameter = *function.parameters[i];
        declare(parameter, parameter.declaration->qualifiers.storage == TokenKind::Out ? noValue : arguments[i]);
    }

    Junction returns = openJunction();
    const Frame caller = std::exchange(frame_, {&body.tree, &body.bindings, &function, call, &returns});
    routine.isRunning = routine.wasEntered = true;
    walk(*body.tree.body);
    routine.isRunning = false;
    frame_ = caller;
    resume(returns);

    const auto last = [&](const Symbol* symbol) { return find(symbol) ? *find(symbol) : noValue; };
    std::ranges::transform(function.parameters, arguments.begin(), last);
    const ValueId result = last(&function);
    closeScope(outerCount);
    return result;
}

/// Passes over a call, which may have changed any global.
void Tracer::skip(const Function& function) {
    if (const auto found = routineOf_.find(&function); found != routineOf_.end())
        found->second->wasSkipped = true;
    lastSkip_ = graph_.size();
    for (std::size_t i = 0; i < variables_.size() && i < globals_.size(); ++i) {
        if (variables_[i]->declaration->qualifiers.storage != TokenKind::Const)
            state_.values[i] = noValue;
    }
}

void Tracer::declareAll(const Declaration& declaration) {
    for (const Declarator& declarator : declaration.declarators) {
        const Symbol* variable = frame_.bindings->symbolOf(declarator);
        const Expr* initializer = declarator.initializer;
        if (!variable)
            continue;
        const bool isList = initializer && initializer->kind == ExprKind::List;
        declare(*variable, isList        ? construct(*variable->type, initializer->operands)
                           : initializer ? evaluate(*initializer)
                                         : noValue);
    }
}

void Tracer::declare(const Symbol& variable, ValueId value) {
    if (variable.type->element)
        lastStores_.erase(&variable);
    if (isFollowed(*variable.type) && variables_.size() < bounds::variables) {
        variables_.push_back(&variable);
        state_.values.push_back(value);
    }
}

ValueId* Tracer::find(const Symbol* variable) {
    const auto found = std::find(variables_.rbegin(), variables_.rend(), variable);
    return found == variables_.rend() ? nullptr : &state_.values[variables_.rend() - found - 1];
}

void Tracer::closeScope(std::size_t variableCount) {
    variables_.resize(variableCount);
    state_.values.resize(variableCount);
}

} // namespace glslayout
