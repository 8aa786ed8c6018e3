// Calls, constructors and initializers.

#include "analysis/semantics/binder.hpp"
#include "analysis/semantics/built_ins.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// How well an argument fits a parameter: 2 exactly, 1 perhaps, 0 not at all.
int fit(const Type& argument, const Type& parameter) {
    if (isSameType(argument, parameter))
        return 2;
    if (argument.is(TypeKind::Unknown) || parameter.is(TypeKind::Unknown))
        return 1;
    return argument.scalar && argument.kind == parameter.kind && argument.length == parameter.length ? 1 : 0;
}

/// The type of the part at `index` of an array, struct, matrix or vector.
const Type& partOf(const Type& type, std::size_t index) {
    if (type.is(TypeKind::Record) && index < type.record->members.size())
        return *type.record->members[index].type;
    return type.element ? *type.element : unknownType();
}

} // namespace

ExprFacts Binder::callFacts(const Expr& call) {
    const Expr& callee = call.left();
    const ExprFacts& target = bindings_[callee];
    if (target.isType)
        return construct(*target.type, call.arguments());
    if (callee.kind == ExprKind::Member && textOf(callee.token) == "length")
        return lengthFacts(*bindings_[callee.left()].type, scalarNamed("int"));
    if (callee.kind == ExprKind::Member && textOf(callee.token) == "length64")
        return lengthFacts(*bindings_[callee.left()].type, scalarNamed("int64_t"));
    if (callee.kind != ExprKind::Name)
        return {};
    if (!target.symbol || !target.symbol->asFunction())
        return builtInCallFacts(call);

    const Function* function = chooseOverload(*target.symbol->asFunction(), call);
    if (!function)
        return builtInCallFacts(call);
    // The name was bound to the last overload, before the arguments were known.
    const auto mention = std::find_if(bindings_.mentions.rbegin(), bindings_.mentions.rend(),
                                      [&](const Mention& candidate) { return candidate.expr == &callee; });
    mention->symbol = bindings_.expressions[callee.id].symbol = function;
    return {function->type, function};
}

/// Null unless one overload fits better than all others.
const Function* Binder::chooseOverload(const Function& last, const Expr& call) const {
    const Function* best = nullptr;
    int bestScore = -1;
    for (const Function* function = &last; function; function = function->previous) {
        int score = function->parameters.size() == call.arguments().size() ? 0 : -1;
        for (std::size_t i = 0; i < function->parameters.size() && score >= 0; ++i) {
            const int quality = fit(*bindings_[*call.arguments()[i]].type, *function->parameters[i]->type);
            score = quality == 0 ? -1 : score + quality;
        }
        if (score >= bestScore)
            best = score > bestScore ? function : nullptr;
        bestScore = std::max(bestScore, score);
    }
    return best;
}

ExprFacts Binder::lengthFacts(const Type& type, const Scalar& scalar) {
    const Type& result = vectorType(scalar);
    if (!type.element || type.extent == Extent::Unsized || type.extent == Extent::Unknown)
        return {&result};
    const Specialization specialization = type.extent == Extent::Fixed         ? Specialization::None
                                          : type.extent == Extent::Specialized ? Specialization::Direct
                                                                               : Specialization::Derived;
    const Number* length = bindings_.arena.make(Number::ofInteger(scalar, type.length));
    return {.type = &result, .value = bindings_.arena.make(Constant{{length, 1}, specialization})};
}

ExprFacts Binder::builtInCallFacts(const Expr& call) {
    // No built-in function that returns a value has more.
    std::array<BuiltInArgument, 8> arguments;
    const std::size_t count = call.arguments().size();
    if (count > arguments.size())
        return {};
    for (std::size_t i = 0; i < count; ++i) {
        const ExprFacts& argument = bindings_[*call.arguments()[i]];
        arguments[i] = {argument.type, argument.value ? argument.value->components : std::span<const Number>()};
    }
    numbers_.clear();
    const Type* type = callBuiltIn(textOf(call.left().token), std::span(arguments).first(count), numbers_);
    return type ? ExprFacts{.type = type, .value = makeConstant(*type, numbers_, call.arguments())} : ExprFacts{};
}

/// A constructor call or a list in braces. An unsized array takes its length from the arguments.
ExprFacts Binder::construct(const Type& type, std::span<const Expr* const> arguments) {
    if (arguments.size() == 1 && type.is(TypeKind::Reference)) {
        const Constant* address = bindings_[*arguments[0]].value;
        const bool isInteger = address && address->components[0].scalar == &scalarNamed("uint64_t");
        return {.type = &type, .value = isInteger ? makeConstant(type, address->components, arguments) : nullptr};
    }
    if (arguments.size() == 1 && type.is(TypeKind::Vector) && bindings_[*arguments[0]].type->is(TypeKind::Reference))
        return {&type};
    const bool isAggregate = type.is(TypeKind::Array) || type.is(TypeKind::Record);
    const bool hasLists = std::ranges::count(arguments, ExprKind::List, &Expr::kind) > 0;
    if (arguments.empty() || (!isAggregate && !type.scalar) ||
        (!type.is(TypeKind::Array) && !hasLists && !areConstant(arguments)))
        return {&type};

    std::vector<Number> components;
    const Type* result = &type;
    bool isConstant = true;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        ExprFacts& part = bindings_.expressions[arguments[i]->id];
        const ExprFacts converted = isAggregate || hasLists ? initializerFacts(partOf(type, i), *arguments[i]) : part;
        if (arguments[i]->kind == ExprKind::List)
            part = converted;
        if (i == 0 && type.is(TypeKind::Array)) {
            const Type model{.kind = TypeKind::Array,
                             .length = static_cast<std::uint32_t>(arguments.size()),
                             .element = converted.type};
            result = &sizedLike(type, model);
        }
        isConstant = isConstant && converted.value && componentCount(*result);
        if (isConstant)
            components.insert(components.end(), converted.value->components.begin(), converted.value->components.end());
    }
    // A matrix built from a scalar or another matrix does not simply concatenate its arguments.
    if (!isConstant || (type.is(TypeKind::Matrix) && arguments.size() == 1))
        return {result};
    if (!isAggregate) {
        const std::size_t count = *componentCount(type);
        if (components.size() == 1 || components.size() > count)
            components.resize(count, Number(components[0]));
        for (Number& component : components) {
            const std::optional<Number> converted = convert(component, *type.scalar);
            if (!converted)
                return {result};
            component = *converted;
        }
    }
    return {.type = result, .value = makeConstant(*result, components, arguments)};
}

/// What a variable of `type` holds once `initializer`, which is already bound, has been converted to it.
ExprFacts Binder::initializerFacts(const Type& type, const Expr& initializer) {
    if (initializer.kind == ExprKind::List)
        return construct(type, initializer.operands);
    const ExprFacts& given = bindings_[initializer];
    const Type& sized = sizedLike(type, *given.type);
    if (!given.value || isSameType(sized, *given.type))
        return {.type = &sized, .value = given.value};
    const Expr* argument = &initializer;
    return fit(*given.type, sized) == 1 ? construct(sized, {&argument, 1}) : ExprFacts{&sized};
}

/// `type`, with each `[]` given the length that `model` has there.
const Type& Binder::sizedLike(const Type& type, const Type& model) {
    if (!type.is(TypeKind::Array) || !model.is(TypeKind::Array))
        return type;
    Type sized = type.isUnsizedArray() ? model : type;
    sized.element = &sizedLike(*type.element, *model.element);
    return *bindings_.arena.make(sized);
}

} // namespace glslayout
