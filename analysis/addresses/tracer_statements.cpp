// The flow of control.

#include "analysis/addresses/tracer.hpp"

#include "analysis/addresses/bounds.hpp"

#include <algorithm>

namespace glslayout {

void Tracer::walk(const Statement& statement) {
    if (!state_.isReachable && statement.kind != StatementKind::Declaration)
        return;
    const std::size_t outerCount = variables_.size();
    ++depth_;
    switch (statement.kind) {
    case StatementKind::Block:
        for (const Statement* inner : statement.statements)
            walk(*inner);
        break;
    case StatementKind::Declaration: declareAll(*statement.declaration); break;
    case StatementKind::Expression: evaluate(*statement.expression); break;
    case StatementKind::If: walkIf(statement); break;
    case StatementKind::Switch: walkSwitch(statement); break;
    case StatementKind::Case: break;
    case StatementKind::Loop:
    case StatementKind::DoWhile: walkLoop(statement); break;
    case StatementKind::Break: jump(frame_.breaks); break;
    case StatementKind::Continue: jump(frame_.continues); break;
    case StatementKind::Discard: jump(nullptr); break;
    case StatementKind::Return:
        if (statement.expression) {
            const ValueId result = evaluate(*statement.expression);
            noteEscape(result, *frame_.function->type);
            if (ValueId* held = find(frame_.function))
                *held = result;
        }
        jump(frame_.returns);
        break;
    }
    --depth_;
    if (statement.kind != StatementKind::Declaration)
        closeScope(outerCount);
}

void Tracer::walkIf(const Statement& statement) {
    const ValueId condition = evaluate(*statement.expression);
    Junction end = openJunction();
    State otherwise = split(condition);
    walk(*statement.body);
    jump(&end);
    closeScope(end.variableCount);
    state_ = std::move(otherwise);
    if (statement.otherwise)
        walk(*statement.otherwise);
    resume(end);
}

void Tracer::walkSwitch(const Statement& statement) {
    const ValueId selector = evaluate(*statement.expression);
    const std::span<const Statement* const> body = statement.body->statements;
    const auto isDefault = [](const Statement* inner) {
        return inner->kind == StatementKind::Case && !inner->expression;
    };
    const auto matches = [&](const Statement& label) {
        return scalarBinary(TokenKind::EqualEqual, selector, evaluate(*label.expression), scalarNamed("uint"));
    };
    const bool isSettled = std::ranges::any_of(body, [&](const Statement* inner) {
        return inner->kind == StatementKind::Case && inner->expression && graph_.constantOf(matches(*inner)) == 1;
    });
    // Some test of the selector, so that `default` is known to depend on it.
    const ValueId noneMatches =
        isSettled ? graph_.constant(0) : graph_.add({Op::Ordered, selector, graph_.constant(0)});

    Junction end = openJunction();
    Junction* const outerBreaks = std::exchange(frame_.breaks, &end);
    const State start = state_;
    // What falls through from above meets the jump to the label.
    const auto arrive = [&](ValueId condition) {
        Junction label{variables_.size(), end.guard, jumps_.size()};
        jump(&label);
        state_ = start;
        state_.values.resize(variables_.size());
        split(condition);
        resume(label);
    };
    state_.isReachable = false;
    for (const Statement* inner : body) {
        if (inner->kind == StatementKind::Case)
            arrive(inner->expression ? matches(*inner) : noneMatches);
        else
            walk(*inner);
    }
    if (std::ranges::none_of(body, isDefault))
        arrive(noneMatches);
    frame_.breaks = outerBreaks;
    resume(end);
}

void Tracer::walkLoop(const Statement& loop) {
    if (loop.setup)
        walk(*loop.setup);
    const ValueId firstOfLoop = graph_.size();
    const std::size_t firstStore = storedSymbols_.size();
    const std::vector<std::size_t> changed = variablesChangedBy(loop);
    for (const std::size_t i : changed)
        state_.values[i] = graph_.openLoop(state_.values[i], *variables_[i]->type, firstOfLoop);
    const std::vector<ValueId> top = state_.values;

    Junction end = openJunction();
    ValueId condition = noValue;
    const auto test = [&] {
        if (!loop.expression)
            return;
        condition = asUpperBound(evaluate(*loop.expression), firstOfLoop);
        State goesOn = split(failsAtOnce(condition, firstOfLoop) ? graph_.constant(1) : negation(condition));
        jump(&end);
        state_ = std::move(goesOn);
    };
    if (loop.kind == StatementKind::Loop)
        test();
    const std::uint32_t exitOfTest = end.state.point.block;
    Junction next = openJunction();
    const Frame outer = frame_;
    frame_.breaks = &end;
    frame_.continues = &next;
    walk(*loop.body);
    frame_ = outer;
    resume(next);
    if (loop.step)
        evaluate(*loop.step);
    if (loop.kind == StatementKind::DoWhile)
        test();

    for (const std::size_t i : changed)
        graph_.closeLoop(top[i], state_.isReachable ? state_.values[i] : top[i], *variables_[i]->type);
    const bool endsOnlyByTest = loop.kind == StatementKind::Loop && end.state.point.block == exitOfTest;
    const ValueId rounds = endsOnlyByTest ? roundsOf(condition, firstOfLoop) : noValue;
    state_.isReachable = false;
    resume(end);
    for (const std::size_t i : changed)
        state_.values[i] = graph_.afterLoop(state_.values[i], *variables_[i]->type, firstOfLoop, rounds);
    forgetStoresOfLoop(firstStore, firstOfLoop);
}

/// A loop's condition `i != 4` means `i < 4` for an `i` that starts below that.
ValueId Tracer::asUpperBound(ValueId condition, ValueId firstOfLoop) {
    const Value test = graph_[graph_[condition].left];
    if (graph_[condition].op != Op::Not || test.op != Op::Equal || test.left < firstOfLoop ||
        graph_[test.left].op != Op::Loop)
        return condition;
    const auto isBelowEnd = [&](ValueId value) {
        return scalarBinary(TokenKind::Less, value, test.right, scalarNamed("int64_t"));
    };
    const bool isCounted = !isNoneMarker(graph_.constantOf(test.right).value_or(0)) &&
                           graph_.constantOf(isBelowEnd(graph_[test.left].left)) == 1;
    return isCounted ? isBelowEnd(test.left) : condition;
}

/// Whether a loop's condition is `i < 0` for an `i` that starts at 0, or the like.
bool Tracer::failsAtOnce(ValueId condition, ValueId firstOfLoop) {
    const Value comparison = graph_[condition];
    if (comparison.op != Op::Ordered || comparison.left < firstOfLoop || graph_[comparison.left].op != Op::Loop)
        return false;
    const auto operation = static_cast<TokenKind>(comparison.number);
    const ValueId start = graph_[comparison.left].left;
    return graph_.constantOf(scalarBinary(operation, start, comparison.right, scalarNamed("int64_t"))) == 0;
}

/// How often a loop such as `for (i = start; i < end; ++i)` runs. `noValue` for any other loop.
ValueId Tracer::roundsOf(ValueId condition, ValueId firstOfLoop) {
    const Value test = graph_[condition];
    const Value counter = graph_[test.left];
    const bool isLess = test.op == Op::Ordered && static_cast<TokenKind>(test.number) == TokenKind::Less;
    if (!isLess || counter.op != Op::Loop || test.left < firstOfLoop)
        return noValue;
    const Value next = graph_[counter.right];
    const bool countsByOne = next.op == Op::Add && next.left == test.left && graph_.constantOf(next.right) == 1;
    const Value& end = graph_[test.right];
    const bool hasFixedEnd = test.right < firstOfLoop || end.op == Op::Constant || end.op == Op::Loaded;
    if (!countsByOne || !hasFixedEnd || failsAtOnce(condition, firstOfLoop))
        return noValue;
    return scalarBinary(TokenKind::Minus, test.right, counter.left, scalarNamed("int64_t"));
}

/// Places in `variables_`.
std::vector<std::size_t> Tracer::variablesChangedBy(const Statement& loop) {
    const std::vector<const Expr*>& all = frame_.tree->expressions;
    const auto firstFrom = [&](TokenIndex token) {
        return std::ranges::partition_point(all, [&](const Expr* expr) { return expr->range.begin < token; });
    };
    std::vector<bool> isChanged(variables_.size());
    const auto note = [&](const Expr& place) {
        if (const ValueId* held = find(variableOf(place)))
            isChanged[held - state_.values.data()] = true;
    };
    bool callsFunction = false;
    for (const Expr* expr :
         std::span(firstFrom(loop.setup ? loop.setup->range.end : loop.range.begin), firstFrom(loop.range.end))) {
        if (expr->kind == ExprKind::Call) {
            callsFunction |= factsOf(expr->left()).symbol && !factsOf(expr->left()).isType;
            for (std::size_t i = 0; i < expr->arguments().size(); ++i) {
                if (mayWrite(*expr, i))
                    note(*expr->arguments()[i]);
            }
        } else if (expr->changesLeft()) {
            note(expr->left());
        }
    }
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        if (isChanged[i] || (callsFunction && i < globals_.size()))
            changed.push_back(i);
    }
    return changed;
}

/// Goes on where `condition` is true, and returns the state in which it is false.
Tracer::State Tracer::split(ValueId condition) {
    State otherwise = state_;
    if (const std::optional<std::uint64_t> known = graph_.constantOf(condition)) {
        (*known ? otherwise : state_).isReachable = false;
    } else {
        otherwise.point = trace_.paths.branch(state_.point, condition, false);
        state_.point = trace_.paths.branch(state_.point, condition, true);
    }
    return otherwise;
}

/// Ends the present path, at `junction` if there is one.
void Tracer::jump(Junction* junction) {
    if (!std::exchange(state_.isReachable, false))
        return;
    jumps_.push_back({junction, state_.point.guard});
    if (!junction)
        return;
    State& joined = junction->state;
    if (!joined.isReachable) {
        joined = {state_.values, state_.point, true};
        joined.values.resize(junction->variableCount);
        return;
    }
    const ChoiceId choice = trace_.paths.add({junction->guard, {joined.point.guard, state_.point.guard}});
    for (std::size_t i = 0; i < junction->variableCount; ++i)
        joined.values[i] = graph_.merge(joined.values[i], state_.values[i], *variables_[i]->type, choice);
    joined.point = trace_.paths.join(joined.point, state_.point, junction->guard);
}

/// Goes on from `junction`, which the present path runs into.
void Tracer::resume(Junction& junction) {
    jump(&junction);
    const auto first = jumps_.begin() + static_cast<std::ptrdiff_t>(junction.firstJump);
    jumps_.erase(std::remove_if(first, jumps_.end(), [&](const Jump& each) { return each.target == &junction; }),
                 jumps_.end());
    if (junction.state.isReachable) {
        state_ = std::move(junction.state);
        // A path that arrives alone keeps its own guard.
        if (state_.point.guard == junction.guard)
            ruleOutJumpsPast(junction);
    }
    closeScope(junction.variableCount);
}

/// After `if (a) { if (b) return; }`, `a && b` is false.
void Tracer::ruleOutJumpsPast(const Junction& junction) {
    // A guard of more conditions than this already stands for any.
    std::size_t count = 0;
    for (std::size_t i = junction.firstJump; i < jumps_.size() && count <= bounds::searchSteps; ++i) {
        const auto conditions = trace_.paths.conditionsOf(jumps_[i].guard, junction.guard);
        count += conditions ? conditions->size() : bounds::searchSteps;
        if (!conditions || conditions->empty())
            continue;
        ValueId isTaken = graph_.constant(1);
        for (const auto& [value, holds] : *conditions)
            isTaken = conjunction(isTaken, holds ? value : negation(value));
        state_.point = trace_.paths.branch(state_.point, isTaken, false);
    }
}

} // namespace glslayout
