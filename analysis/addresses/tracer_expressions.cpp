// Operators.

#include "analysis/addresses/tracer.hpp"

namespace glslayout {
namespace {

using enum TokenKind;

std::optional<Op> opOf(TokenKind operation) {
    switch (operation) {
    case Plus: return Op::Add;
    case Minus: return Op::Subtract;
    case Star: return Op::Multiply;
    case Slash: return Op::Divide;
    case Percent: return Op::Modulo;
    case Ampersand: return Op::And;
    case Pipe: return Op::Or;
    case Caret: return Op::Xor;
    case EqualEqual: return Op::Equal;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return Op::Ordered;
    default: return std::nullopt;
    }
}

} // namespace

/// Never gives `noValue` for a type that is followed.
ValueId Tracer::evaluate(const Expr& expr) {
    const ExprFacts& facts = factsOf(expr);
    if (facts.value && facts.type->scalar)
        return constantValue(facts);
    ++depth_;
    const ValueId value = compute(expr);
    --depth_;
    return value == noValue ? graph_.unknown(*facts.type) : value;
}

ValueId Tracer::compute(const Expr& expr) {
    switch (expr.kind) {
    case ExprKind::Name: return readName(expr);
    case ExprKind::Member: return readMember(expr);
    case ExprKind::Index: return expr.operands.size() == 2 ? readElement(expr) : noValue;
    case ExprKind::Call: return call(expr);
    case ExprKind::Assign:
    case ExprKind::Postfix: return assign(expr);
    case ExprKind::Prefix:
        return expr.operation == PlusPlus || expr.operation == MinusMinus ? assign(expr) : prefix(expr);
    case ExprKind::Conditional: return choose(expr);
    case ExprKind::Binary: {
        if (expr.operation == AndAnd || expr.operation == OrOr)
            return choose(expr);
        const ValueId left = evaluate(expr.left());
        const ValueId right = evaluate(expr.right());
        return binary(expr.operation, left, typeOf(expr.left()), right, typeOf(expr.right()), typeOf(expr));
    }
    default:
        for (const Expr* operand : expr.operands)
            noteEscape(evaluate(*operand), typeOf(*operand));
        return noValue;
    }
}

ValueId Tracer::constantValue(const ExprFacts& facts) {
    if (!isFollowed(*facts.type) || !isSmall(*facts.type))
        return noValue;
    if (facts.value->specialization == Specialization::None)
        return constantValue(*facts.type, facts.value->components);
    return facts.symbol ? graph_.input({.op = Op::Chosen, .number = facts.symbol->token}, *facts.type)
                        : graph_.freshInput(Op::Chosen, *facts.type);
}

ValueId Tracer::constantValue(const Type& type, std::span<const Number> components) {
    if (partCount(type) == 0)
        return components.empty() ? noValue : graph_.constant(components.front().integer);
    ValueId whole = noValue;
    for (std::uint32_t i = 0; i < partCount(type); ++i) {
        const Type& part = partType(type, i);
        if (isFollowed(part))
            whole = graph_.with(whole, i, constantValue(part, components));
        components = components.subspan(std::min<std::size_t>(componentCount(part).value_or(0), components.size()));
    }
    return whole;
}

/// `?:`, `&&` and `||`, which run only some of their operands.
ValueId Tracer::choose(const Expr& expr) {
    const ValueId condition = evaluate(expr.left());
    const bool isConditional = expr.kind == ExprKind::Conditional;
    Junction end = openJunction();
    State otherwise = split(expr.operation == OrOr ? negation(condition) : condition);
    const Choice choice{end.guard, {state_.point.guard, otherwise.point.guard}};
    const ValueId first = evaluate(expr.right());
    jump(&end);
    state_ = std::move(otherwise);
    const ValueId second = isConditional ? evaluate(*expr.operands[2]) : noValue;
    resume(end);

    if (expr.operation == AndAnd)
        return conjunction(condition, first);
    if (expr.operation == OrOr)
        return negation(conjunction(negation(condition), negation(first)));
    if (const std::optional<std::uint64_t> known = graph_.constantOf(condition))
        return *known != 0 ? first : second;
    return graph_.merge(first, second, typeOf(expr), trace_.paths.add(choice));
}

/// One of two values that are both computed.
ValueId Tracer::select(ValueId condition, ValueId ifTrue, ValueId ifFalse, const Type& type) {
    if (const std::optional<std::uint64_t> known = graph_.constantOf(condition))
        return *known != 0 ? ifTrue : ifFalse;
    const auto arm = [&](bool holds) { return trace_.paths.branch(state_.point, condition, holds).guard; };
    return graph_.merge(ifTrue, ifFalse, type, trace_.paths.add({state_.point.guard, {arm(true), arm(false)}}));
}

ValueId Tracer::prefix(const Expr& expr) {
    const ValueId operand = evaluate(expr.left());
    const Type& type = typeOf(expr);
    if (expr.operation == Bang)
        return negation(operand);
    if (expr.operation == Plus)
        return operand;
    // `~x` is `-1 - x`.
    const ValueId minuend = graph_.constant(expr.operation == Tilde ? UINT64_MAX : 0);
    return type.isIntegerScalar() ? scalarBinary(Minus, minuend, operand, *type.scalar) : noValue;
}

/// `=`, the compound assignments, `++` and `--`.
ValueId Tracer::assign(const Expr& expr) {
    const bool isCount = expr.kind != ExprKind::Assign;
    const Type& type = typeOf(expr.left());
    const Type& given = isCount ? vectorType(scalarNamed("int")) : typeOf(expr.right());
    const ValueId operand = isCount ? graph_.constant(1) : evaluate(expr.right());
    const ValueId before = evaluate(expr.left());
    ValueId after = operand;
    if (expr.operation != Equal) {
        const TokenKind operation = !isCount                     ? operatorOfCompound(expr.operation)
                                    : expr.operation == PlusPlus ? Plus
                                                                 : Minus;
        after = binary(operation, before, type, operand, given, type);
    }
    if (TracedUse* use = expr.operation == Equal ? useNamedBy(expr.left()) : nullptr)
        use->kind = UseKind::Store;
    store(expr.left(), after);
    return expr.kind == ExprKind::Postfix ? before : after;
}

ValueId Tracer::binary(TokenKind operation, ValueId a, const Type& typeOfA, ValueId b, const Type& typeOfB,
                       const Type& result) {
    if (operation == Comma)
        return b;
    if (result.is(TypeKind::Reference))
        return typeOfA.is(TypeKind::Reference) ? step(a, result, operation, b) : step(b, result, operation, a);
    if (a == noValue || b == noValue || !typeOfA.scalar || !typeOfB.scalar || !isFollowed(result))
        return noValue;
    const bool isShift = operation == ShiftLeft || operation == ShiftRight;
    const Scalar& scalar = isShift ? *typeOfA.scalar : commonScalar(*typeOfA.scalar, *typeOfB.scalar);
    if (typeOfA.is(TypeKind::Scalar) && typeOfB.is(TypeKind::Scalar))
        return scalarBinary(operation, a, b, scalar);

    const auto component = [&](ValueId whole, const Type& type, std::uint32_t i) {
        return type.element ? graph_.part(whole, i, *type.element) : whole;
    };
    const std::uint32_t count = std::min(std::max(typeOfA.length, typeOfB.length), 4U);
    ValueId whole = noValue;
    for (std::uint32_t i = 0; i < count; ++i) {
        const ValueId left = component(a, typeOfA, i);
        whole = graph_.with(whole, i, scalarBinary(operation, left, component(b, typeOfB, i), scalar));
    }
    if (!result.is(TypeKind::Scalar))
        return whole;
    return operation == NotEqual ? anyOf(whole, count) : allOf(whole, count);
}

ValueId Tracer::allOf(ValueId conditions, std::uint32_t count) {
    ValueId all = graph_.constant(1);
    for (std::uint32_t i = 0; i < count; ++i)
        all = conjunction(all, graph_.part(conditions, i, vectorType(scalarNamed("bool"))));
    return all;
}

ValueId Tracer::anyOf(ValueId conditions, std::uint32_t count) {
    ValueId none = graph_.constant(1);
    for (std::uint32_t i = 0; i < count; ++i)
        none = conjunction(none, negation(graph_.part(conditions, i, vectorType(scalarNamed("bool")))));
    return negation(none);
}

ValueId Tracer::conjunction(ValueId a, ValueId b) {
    if (graph_.constantOf(a))
        return graph_.constantOf(a) == 0 ? a : b;
    if (graph_.constantOf(b))
        return graph_.constantOf(b) == 0 ? b : a;
    return graph_.intern({Op::Both, a, b});
}

/// `scalar` is the type that the operation works in.
ValueId Tracer::scalarBinary(TokenKind operation, ValueId a, ValueId b, const Scalar& scalar) {
    const std::optional<std::uint64_t> left = graph_.constantOf(a);
    const std::optional<std::uint64_t> right = graph_.constantOf(b);
    const auto number = [&](std::uint64_t bits) { return Number::ofInteger(scalar, static_cast<std::int64_t>(bits)); };
    if (left && right) {
        const std::optional<Number> folded = foldBinary(operation, number(*left), number(*right));
        return folded ? graph_.constant(folded->integer) : graph_.unknown(vectorType(scalar));
    }
    if (operation == NotEqual)
        return negation(scalarBinary(EqualEqual, a, b, scalar));
    if ((operation == ShiftLeft || operation == ShiftRight) && b != noValue && right.value_or(0) < 64) {
        const ValueId factor = right ? graph_.constant(std::uint64_t{1} << *right) : graph_.intern({Op::Chosen, b});
        return scalarBinary(operation == ShiftLeft ? Star : Slash, a, factor, scalar);
    }
    if ((operation == Plus || operation == Minus) && right == 0)
        return a;
    if (operation == Plus && left == 0)
        return b;
    // A constant goes on the right, where the later steps look for it.
    if (left && (operation == Ampersand || operation == EqualEqual))
        std::swap(a, b);
    const std::optional<Op> op = opOf(operation);
    if (!op || a == noValue || b == noValue)
        return graph_.unknown(vectorType(scalar));
    return graph_.intern({*op, a, b, op == Op::Ordered ? static_cast<std::uint64_t>(operation) : 0});
}

/// The arithmetic of `GL_EXT_buffer_reference2`.
ValueId Tracer::step(ValueId reference, const Type& type, TokenKind operation, ValueId count) {
    const RecordLayout* layout = unit_.layoutOf(*type.record);
    if (!layout || !layout->pointerStride || (operation != Plus && operation != Minus))
        return noValue;
    const ValueId bytes = scalarBinary(Star, count, graph_.constant(*layout->pointerStride), scalarNamed("int64_t"));
    if (graph_.constantOf(bytes) == 0)
        return reference;
    return graph_.intern({.op = *opOf(operation), .left = reference, .right = bytes, .reference = type.record});
}

ValueId Tracer::negation(ValueId condition) {
    if (const std::optional<std::uint64_t> known = graph_.constantOf(condition))
        return graph_.constant(*known == 0 ? 1 : 0);
    return graph_[condition].op == Op::Not ? graph_[condition].left : graph_.intern({Op::Not, condition});
}

} // namespace glslayout
