#include "analysis/semantics/built_ins.hpp"

#include "analysis/semantics/built_in_calls.hpp"
#include "analysis/support/text.hpp"

#include <bit>
#include <cmath>
#include <numbers>

namespace glslayout {
namespace {

using Result = std::optional<Number>;
/// One component of each argument, converted to their common type.
using Operands = std::span<const Number>;

enum class Returns : std::uint8_t {
    /// As many components as the widest argument, of the arguments' common scalar type.
    Common,
    /// The same, with integers converted to `float`.
    Real,
    Int,
    Bool,
};

struct ComponentwiseFunction {
    std::string_view name;
    std::size_t arity;
    Returns returns;
    Result (*fold)(Operands);
};

Result real(Operands x, double value) {
    return std::isfinite(value) ? Result(Number::ofReal(*x[0].scalar, value)) : std::nullopt;
}

Result integer(std::int64_t value) {
    return Number::ofInteger(scalarNamed("int"), value);
}

bool isLess(Number a, Number b) {
    return foldBinary(TokenKind::Less, a, b)->isTrue();
}

/// For a negative number, the bits that differ from its sign.
std::uint64_t magnitudeBits(Number x) {
    return static_cast<std::uint64_t>(x.scalar->kind == ScalarClass::Signed && x.integer < 0 ? ~x.integer : x.integer);
}

std::uint64_t bitsOf(Number x) {
    return static_cast<std::uint64_t>(x.integer) & (UINT64_MAX >> (64 - x.scalar->size * 8));
}

template <TokenKind Operation>
Result binary(Operands x) {
    return foldBinary(Operation, x[0], x[1]);
}

constexpr double radiansPerDegree = std::numbers::pi / 180;

constexpr auto componentwiseFunctions = std::to_array<ComponentwiseFunction>({
    {"min", 2, Returns::Common, [](Operands x) -> Result { return std::min(x[0], x[1], isLess); }},
    {"max", 2, Returns::Common, [](Operands x) -> Result { return std::max(x[0], x[1], isLess); }},
    {"clamp", 3, Returns::Common,
     [](Operands x) -> Result { return std::min(std::max(x[0], x[1], isLess), x[2], isLess); }},
    {"abs", 1, Returns::Common,
     [](Operands x) { return isLess(x[0], {x[0].scalar}) ? foldPrefix(TokenKind::Minus, x[0]) : x[0]; }},
    {"sign", 1, Returns::Common,
     [](Operands x) { return convert(*integer(isLess(x[0], {x[0].scalar}) ? -1 : x[0].isTrue()), *x[0].scalar); }},
    {"floor", 1, Returns::Real, [](Operands x) { return real(x, std::floor(x[0].real)); }},
    {"ceil", 1, Returns::Real, [](Operands x) { return real(x, std::ceil(x[0].real)); }},
    {"trunc", 1, Returns::Real, [](Operands x) { return real(x, std::trunc(x[0].real)); }},
    {"round", 1, Returns::Real, [](Operands x) { return real(x, std::floor(x[0].real + 0.5)); }},
    {"roundEven", 1, Returns::Real, [](Operands x) { return real(x, std::nearbyint(x[0].real)); }},
    {"fract", 1, Returns::Real, [](Operands x) { return real(x, x[0].real - std::floor(x[0].real)); }},
    {"mod", 2, Returns::Real,
     [](Operands x) { return real(x, x[0].real - x[1].real * std::floor(x[0].real / x[1].real)); }},
    {"pow", 2, Returns::Real, [](Operands x) { return real(x, std::pow(x[0].real, x[1].real)); }},
    {"sqrt", 1, Returns::Real, [](Operands x) { return real(x, std::sqrt(x[0].real)); }},
    {"inversesqrt", 1, Returns::Real, [](Operands x) { return real(x, 1 / std::sqrt(x[0].real)); }},
    {"exp", 1, Returns::Real, [](Operands x) { return real(x, std::exp(x[0].real)); }},
    {"exp2", 1, Returns::Real, [](Operands x) { return real(x, std::exp2(x[0].real)); }},
    {"log", 1, Returns::Real, [](Operands x) { return real(x, std::log(x[0].real)); }},
    {"log2", 1, Returns::Real, [](Operands x) { return real(x, std::log2(x[0].real)); }},
    {"sin", 1, Returns::Real, [](Operands x) { return real(x, std::sin(x[0].real)); }},
    {"cos", 1, Returns::Real, [](Operands x) { return real(x, std::cos(x[0].real)); }},
    {"tan", 1, Returns::Real, [](Operands x) { return real(x, std::tan(x[0].real)); }},
    {"asin", 1, Returns::Real, [](Operands x) { return real(x, std::asin(x[0].real)); }},
    {"acos", 1, Returns::Real, [](Operands x) { return real(x, std::acos(x[0].real)); }},
    {"atan", 1, Returns::Real, [](Operands x) { return real(x, std::atan(x[0].real)); }},
    {"atan", 2, Returns::Real, [](Operands x) { return real(x, std::atan2(x[0].real, x[1].real)); }},
    {"radians", 1, Returns::Real, [](Operands x) { return real(x, x[0].real * radiansPerDegree); }},
    {"degrees", 1, Returns::Real, [](Operands x) { return real(x, x[0].real / radiansPerDegree); }},
    {"step", 2, Returns::Real, [](Operands x) { return real(x, x[1].real < x[0].real ? 0 : 1); }},
    {"mix", 3, Returns::Common,
     [](Operands x) {
         return x[0].scalar->isFloat() ? real(x, x[0].real * (1 - x[2].real) + x[1].real * x[2].real)
                                       : x[x[2].isTrue() ? 1 : 0];
     }},
    {"bitCount", 1, Returns::Int, [](Operands x) { return integer(std::popcount(bitsOf(x[0]))); }},
    {"findLSB", 1, Returns::Int,
     [](Operands x) { return integer(x[0].isTrue() ? std::countr_zero(bitsOf(x[0])) : -1); }},
    {"findMSB", 1, Returns::Int, [](Operands x) { return integer(63 - std::countl_zero(magnitudeBits(x[0]))); }},
    {"lessThan", 2, Returns::Bool, binary<TokenKind::Less>},
    {"lessThanEqual", 2, Returns::Bool, binary<TokenKind::LessEqual>},
    {"greaterThan", 2, Returns::Bool, binary<TokenKind::Greater>},
    {"greaterThanEqual", 2, Returns::Bool, binary<TokenKind::GreaterEqual>},
    {"equal", 2, Returns::Bool, binary<TokenKind::EqualEqual>},
    {"notEqual", 2, Returns::Bool, binary<TokenKind::NotEqual>},
    {"not", 1, Returns::Bool, [](Operands x) { return foldPrefix(TokenKind::Bang, x[0]); }},
});

const Type* callComponentwise(const ComponentwiseFunction& function, std::span<const BuiltInArgument> arguments,
                              std::vector<Number>& value) {
    const Scalar* scalar = arguments[0].type->scalar;
    std::uint32_t width = 1;
    bool isConstant = true;
    for (const BuiltInArgument& argument : arguments) {
        scalar = &commonScalar(*scalar, *argument.type->scalar);
        width = std::max(width, argument.type->length);
        isConstant &= !argument.value.empty();
    }
    if (function.returns == Returns::Real && !scalar->isFloat())
        scalar = &scalarNamed("float");
    for (std::uint32_t component = 0; component < width && isConstant; ++component) {
        std::array<Number, 3> operands;
        for (std::size_t i = 0; i < arguments.size(); ++i)
            operands[i] = *convert(arguments[i].value[component % arguments[i].value.size()], *scalar);
        if (const Result result = function.fold(operands))
            value.push_back(*result);
    }
    if (function.returns == Returns::Int)
        scalar = &scalarNamed("int");
    return &vectorType(function.returns == Returns::Bool ? scalarNamed("bool") : *scalar, width);
}

/// `dot`, `length`, `any` and `all`, which reduce vectors to a scalar.
const Type* callReduction(std::string_view name, std::span<const BuiltInArgument> arguments,
                          std::vector<Number>& value) {
    const std::span<const Number> first = arguments.front().value;
    const std::span<const Number> last = arguments.back().value;
    if (name == "any" || name == "all") {
        if (!first.empty()) {
            value.push_back(Number::ofBool(name == "any" ? std::ranges::any_of(first, &Number::isTrue)
                                                         : std::ranges::all_of(first, &Number::isTrue)));
        }
        return &vectorType(scalarNamed("bool"));
    }
    const Scalar& given = *arguments[0].type->scalar;
    const Scalar& scalar = given.isFloat() ? given : scalarNamed("float");
    if (!first.empty() && first.size() == last.size()) {
        double sum = 0;
        for (std::size_t i = 0; i < first.size(); ++i)
            sum += convert(first[i], scalar)->real * convert(last[i], scalar)->real;
        value.push_back(Number::ofReal(scalar, name == "length" ? std::sqrt(sum) : sum));
    }
    return &vectorType(scalar);
}

/// Null for a function that we cannot fold.
const Type* callFolding(std::string_view name, std::span<const BuiltInArgument> arguments, std::vector<Number>& value) {
    const auto isScalarOrVector = [](const BuiltInArgument& argument) {
        return argument.type->scalar && !argument.type->is(TypeKind::Matrix) && argument.type->length <= 4;
    };
    if (arguments.empty() || !std::ranges::all_of(arguments, isScalarOrVector))
        return nullptr;
    if (isOneOf(name, {"dot", "length", "any", "all"}))
        return callReduction(name, arguments, value);
    for (const ComponentwiseFunction& function : componentwiseFunctions) {
        if (function.arity == arguments.size() && function.name == name)
            return callComponentwise(function, arguments, value);
    }
    return nullptr;
}

} // namespace

const Type* builtInVariableType(std::string_view name) {
    const BuiltInVariable* variable = findBuiltInVariable(name);
    return variable && !variable->type.is(TypeKind::Unknown) ? &variable->type : nullptr;
}

const Type* callBuiltIn(std::string_view name, std::span<const BuiltInArgument> arguments, std::vector<Number>& value) {
    if (name == "nonuniformEXT")
        return arguments.empty() ? nullptr : arguments[0].type;
    if (const Type* type = callFolding(name, arguments, value))
        return type;
    const BuiltInFunction* function = findBuiltInFunction(name);
    if (!function)
        return nullptr;
    std::vector<const Type*> types(arguments.size());
    std::ranges::transform(arguments, types.begin(), &BuiltInArgument::type);
    const std::optional<BuiltInCall> call = resolveBuiltInCall(*function, types);
    return call ? call->typeOf(call->overload->result) : nullptr;
}

} // namespace glslayout
