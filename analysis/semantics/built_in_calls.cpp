#include "analysis/semantics/built_in_calls.hpp"

#include "analysis/semantics/constant.hpp"

#include <algorithm>

namespace glslayout {
namespace {

bool isNamedBy(const Type& type, const TypePattern& pattern, const Scalar* scalar) {
    return type.is(TypeKind::Opaque) && type.name.ends_with(pattern.name) &&
           type.name.substr(0, type.name.size() - pattern.name.size()) ==
               (pattern.hasOpenScalar ? prefixOf(*scalar) : "");
}

/// The first argument of an open size gives `call` its size.
std::optional<int> costOf(const Type& given, const TypePattern& parameter, BuiltInCall& call) {
    const Type& argument = parameter.brackets.empty() ? given : given.innermost();
    if (argument.is(TypeKind::Unknown))
        return 0;
    if (!parameter.brackets.empty() && !given.is(TypeKind::Array))
        return std::nullopt;
    if (!parameter.name.empty())
        return isNamedBy(argument, parameter, call.scalar) ? std::optional(0) : std::nullopt;
    if (parameter.hasOpenSize() && call.size == 0)
        call.size = argument.length;
    const Type* wanted = parameter.shape == "V" && call.size == 1 ? nullptr : call.typeOf(parameter);
    const std::optional<int> cost = wanted ? conversionCost(argument, *wanted) : std::nullopt;
    return cost == 0 || (parameter.direction.empty() && parameter.brackets.empty()) ? cost : std::nullopt;
}

bool takeTheSame(const BuiltInCall& a, const BuiltInCall& b, std::size_t index) {
    const TypePattern& x = a.overload->parameters[index];
    const TypePattern& y = b.overload->parameters[index];
    return x.name == y.name && x.shape == y.shape &&
           (x.hasOpenScalar ? a.scalar : x.scalar) == (y.hasOpenScalar ? b.scalar : y.scalar);
}

/// Whether an argument of unknown type could make `rival` the better call, with another result.
bool leavesDoubt(const BuiltInCall& best, const BuiltInCall& rival, ArgumentTypes arguments) {
    if (best.typeOf(best.overload->result) == rival.typeOf(rival.overload->result))
        return false;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i]->innermost().is(TypeKind::Unknown) && !takeTheSame(best, rival, i))
            return true;
    }
    return false;
}

} // namespace

std::optional<int> conversionCost(const Type& from, const Type& to) {
    if (from.is(TypeKind::Unknown) || to.is(TypeKind::Unknown) || isSameType(from, to))
        return 0;
    const bool hasSameShape = from.scalar && to.scalar && from.kind == to.kind && from.length == to.length &&
                              (!from.element || from.element->length == to.element->length);
    if (!hasSameShape || from.scalar->kind == ScalarClass::Bool || to.scalar->kind == ScalarClass::Bool ||
        to.scalar->size < from.scalar->size || &commonScalar(*from.scalar, *to.scalar) != to.scalar)
        return std::nullopt;
    // The nearest type wins: one of the same class, and then the narrowest.
    return static_cast<int>(to.scalar->size - from.scalar->size) + int{from.scalar->kind != to.scalar->kind} +
           8 * int{from.scalar->isFloat() != to.scalar->isFloat()};
}

std::optional<BuiltInCall> fitArguments(const Overload& overload, const Scalar* scalar, ArgumentTypes arguments) {
    if (arguments.size() > overload.parameters.size())
        return std::nullopt;
    BuiltInCall call{&overload, scalar};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::optional<int> cost = costOf(*arguments[i], overload.parameters[i], call);
        if (!cost)
            return std::nullopt;
        call.cost += *cost;
    }
    return call;
}

std::optional<BuiltInCall> resolveBuiltInCall(const BuiltInFunction& function, ArgumentTypes arguments) {
    std::vector<BuiltInCall> calls;
    for (const Overload& overload : function.overloads) {
        if (overload.parameters.size() != arguments.size())
            continue;
        for (const Scalar* scalar : overload.scalars) {
            if (const std::optional<BuiltInCall> call = fitArguments(overload, scalar, arguments))
                calls.push_back(*call);
        }
    }
    if (calls.empty())
        return std::nullopt;
    const BuiltInCall best = std::ranges::min(calls, {}, &BuiltInCall::cost);
    const auto isRival = [&](const BuiltInCall& rival) { return leavesDoubt(best, rival, arguments); };
    return std::ranges::any_of(calls, isRival) ? std::nullopt : std::optional(best);
}

std::string_view prefixOf(const Scalar& scalar) {
    return scalar.names.vector.substr(0, scalar.names.vector.rfind("vec"));
}

} // namespace glslayout
