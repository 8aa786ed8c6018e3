// Constructors, casts and built-in functions.

#include "analysis/addresses/tracer.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/expressions.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

constexpr std::array<std::pair<std::string_view, TokenKind>, 6> vectorComparisons{{
    {"equal", TokenKind::EqualEqual},
    {"notEqual", TokenKind::NotEqual},
    {"lessThan", TokenKind::Less},
    {"lessThanEqual", TokenKind::LessEqual},
    {"greaterThan", TokenKind::Greater},
    {"greaterThanEqual", TokenKind::GreaterEqual},
}};

bool isWide(const Type& type) {
    return type.is(TypeKind::Reference) || (type.isIntegerScalar() && type.scalar->size == 8);
}

bool isHalves(const Type& type) {
    return type.is(TypeKind::Vector) && type.length == 2 && type.scalar->isInteger() && type.scalar->size == 4;
}

} // namespace

ValueId Tracer::call(const Expr& expr) {
    if (isReferenceCast(expr, *frame_.bindings))
        return cast(expr);
    if (factsOf(expr.left()).isType)
        return construct(typeOf(expr), expr.arguments());
    // `.length()` reads nothing.
    if (expr.left().kind != ExprKind::Name)
        return graph_.freshInput(Op::Loaded, typeOf(expr));
    const Symbol* callee = factsOf(expr).symbol;
    return callee ? callFunction(expr, *callee->asFunction()) : callBuiltIn(expr);
}

ValueId Tracer::cast(const Expr& expr) {
    ValueId address = evaluate(expr.right());
    noteUse(address, UseKind::Conversion);
    if (isHalves(typeOf(expr.right())))
        address = graph_.pack(address);
    if (address == noValue || !state_.isReachable)
        return noValue;
    const ValueId result = graph_.add({Op::Cast, address, noValue, trace_.casts.size(), typeOf(expr).record});
    trace_.casts.push_back({&expr, result, state_.point, frame_.call});
    return result;
}

ValueId Tracer::construct(const Type& type, std::span<const Expr* const> arguments) {
    const bool isPartByPart = arguments.size() == partCount(type) && arguments.size() <= bounds::scalarsInVariable;
    ValueId whole = noValue;
    for (std::uint32_t i = 0; i < arguments.size(); ++i) {
        const Expr& argument = *arguments[i];
        const bool isList = argument.kind == ExprKind::List && isPartByPart;
        const ValueId value = isList ? construct(partType(type, i), argument.operands) : evaluate(argument);
        if (isPartByPart && isFollowed(partType(type, i)))
            whole = graph_.with(whole, i, type.scalar ? convert(value, typeOf(argument), *type.element) : value);
        else if (arguments.size() == 1 && type.scalar)
            return convert(value, typeOf(argument), type);
        else
            noteEscape(value, typeOf(argument));
    }
    return whole;
}

/// A conversion between integers keeps the low bits, which are all that alignment depends on.
ValueId Tracer::convert(ValueId value, const Type& from, const Type& to) {
    if (!isFollowed(to) || from.is(TypeKind::Unknown))
        return noValue;
    if (!isFollowed(from))
        return graph_.freshInput(Op::Loaded, to);
    noteUse(value, UseKind::Conversion);
    if (from.is(TypeKind::Reference) && isHalves(to))
        return graph_.unpack(value);
    if (to.element && from.element)
        return value;
    if (to.element) {
        ValueId filled = noValue;
        for (std::uint32_t i = 0; i < std::min(to.length, 4U); ++i)
            filled = graph_.with(filled, i, value);
        return filled;
    }
    if (from.element)
        value = graph_.part(value, 0, *from.element);
    if (to.scalar->kind == ScalarClass::Bool)
        return scalarBinary(TokenKind::NotEqual, value, graph_.constant(0), scalarNamed("uint64_t"));
    if (const std::optional<std::uint64_t> number = graph_.constantOf(value))
        return graph_.constant(Number::ofInteger(*to.scalar, static_cast<std::int64_t>(*number)).integer);
    if (from.scalar && from.scalar->kind == ScalarClass::Bool)
        return select(value, graph_.constant(1), graph_.constant(0), to);
    return isWide(from) && !isWide(to) ? graph_.intern({Op::Low, value}) : value;
}

/// Also for a function that is not declared, or whose overload is in doubt.
ValueId Tracer::callBuiltIn(const Expr& expr) {
    const std::string_view name = textOf(expr.left());
    const std::span<const Expr* const> arguments = expr.arguments();
    const bool isAtomic = name.starts_with("atomic");
    std::array<ValueId, 3> values{};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const ValueId value = evaluate(*arguments[i]);
        if (i < values.size())
            values[i] = value;
        if (TracedUse* use = isAtomic && i == 0 ? useNamedBy(*arguments[0]) : nullptr)
            use->kind = UseKind::Atomic;
        if (mayWrite(expr, i)) {
            noteEscape(value, typeOf(*arguments[i]));
            const bool isLowProduct =
                i == 3 && name.ends_with("mulExtended") && typeOf(*arguments[i]).isIntegerScalar();
            store(*arguments[i],
                  isLowProduct ? scalarBinary(TokenKind::Star, values[0], values[1], *typeOf(*arguments[i]).scalar)
                               : noValue);
        }
    }
    if (const Symbol* overload = factsOf(expr.left()).symbol; overload && overload->asFunction()) {
        for (const Function* function = overload->asFunction(); function; function = function->previous)
            skip(*function);
        return noValue;
    }
    if (name == "subgroupElect") {
        const ValueId lane = graph_.intern({Op::LaneIndex});
        return graph_.intern({Op::Equal, lane, graph_.constant(0)});
    }
    if (isOneOf(name, {"texelFetch", "imageLoad", "bitCount", "findMSB"}) || name.starts_with("rayQueryGet") ||
        name.ends_with("BitCount"))
        return graph_.freshInput(Op::Loaded, typeOf(expr));
    return values[0] == noValue ? noValue : builtInResult(expr, values);
}

ValueId Tracer::builtInResult(const Expr& call, const std::array<ValueId, 3>& arguments) {
    const ValueId first = arguments[0];
    const std::string_view name = textOf(call.left());
    const Type& given = typeOf(*call.arguments().front());
    if (isOneOf(name, {"nonuniformEXT", "subgroupAll", "subgroupAny"}))
        return first;
    if (isOneOf(name, {"packUint2x32", "pack64"}) && isHalves(given))
        return graph_.pack(first);
    if (isOneOf(name, {"unpackUint2x32", "unpack32"}) && isWide(given))
        return graph_.unpack(first);
    for (const auto& [function, operation] : vectorComparisons) {
        if (name == function)
            return binary(operation, first, given, arguments[1], typeOf(*call.arguments().back()), typeOf(call));
    }
    if (isOneOf(name, {"all", "any"}) && given.is(TypeKind::Vector) && given.length <= 4)
        return name == "all" ? allOf(first, given.length) : anyOf(first, given.length);
    return given.isIntegerScalar() ? integerResult(name, given, arguments) : noValue;
}

/// For a function whose first argument is an integer of this type.
ValueId Tracer::integerResult(std::string_view name, const Type& type, const std::array<ValueId, 3>& arguments) {
    const auto [first, second, third] = arguments;
    const auto apply = [&](TokenKind operation, ValueId a, ValueId b) {
        return scalarBinary(operation, a, b, *type.scalar);
    };
    const auto limit = [&](ValueId value, std::uint64_t otherwise) {
        return graph_.constantOf(value).value_or(otherwise);
    };
    if (name == "clamp" && !graph_.constantOf(first))
        return clamped(first, limit(second, 0), limit(third, UINT64_MAX));
    if (isOneOf(name, {"min", "max"})) {
        if (const std::optional<std::uint64_t> isLess = graph_.constantOf(apply(TokenKind::Less, first, second)))
            return (*isLess != 0) == (name == "min") ? first : second;
        const auto [value, bound] = graph_.constantOf(first) ? std::pair(second, first) : std::pair(first, second);
        if (const std::optional<std::uint64_t> number = graph_.constantOf(bound))
            return name == "min" ? clamped(value, 0, *number) : clamped(value, *number, UINT64_MAX);
        return graph_.add({Op::Merge, first, second, unknownChoice});
    }
    if (name == "mix")
        return select(third, second, first, type);
    if (isOneOf(name, {"uaddCarry", "usubBorrow"}))
        return apply(name == "uaddCarry" ? TokenKind::Plus : TokenKind::Minus, first, second);
    // A running total is some multiple of what is added each time.
    if (isOneOf(name, {"atomicAdd", "subgroupExclusiveAdd", "subgroupInclusiveAdd"})) {
        const ValueId added = name == "atomicAdd" ? second : first;
        const ValueId count = graph_.freshInput(Op::Index, type);
        return graph_.constantOf(added) == 1 ? count : apply(TokenKind::Star, count, added);
    }
    if (const std::uint64_t width = graph_.constantOf(third).value_or(0);
        name == "bitfieldExtract" && graph_.constantOf(second) && width > 0 && width < 32) {
        return apply(TokenKind::Ampersand, apply(TokenKind::ShiftRight, first, second),
                     graph_.constant((std::uint64_t{1} << width) - 1));
    }
    return isOneOf(name, {"bitfieldExtract", "findLSB"}) ? someBitsOf(first) : noValue;
}

/// Like every index, it is taken not to be negative.
ValueId Tracer::clamped(ValueId value, std::uint64_t lowest, std::uint64_t highest) {
    return graph_.intern({Op::Clamped, value, graph_.constant(lowest > INT32_MAX ? 0 : lowest), highest});
}

/// A result that is not known, but that may be a test of the alignment of `value`.
ValueId Tracer::someBitsOf(ValueId value) {
    const ValueId mask = graph_.unknown(vectorType(scalarNamed("uint")));
    return graph_.add({Op::And, value, mask});
}

bool Tracer::mayWrite(const Expr& call, std::size_t argument) const {
    const ExprFacts& callee = factsOf(call.left());
    if (callee.isType || call.left().kind != ExprKind::Name)
        return false;
    if (const Symbol* function = factsOf(call).symbol) {
        const TokenKind storage = function->asFunction()->parameters[argument]->declaration->qualifiers.storage;
        return storage == TokenKind::Out || storage == TokenKind::InOut;
    }
    const std::string_view name = textOf(call.left());
    if (name.starts_with("atomic"))
        return argument == 0 && name != "atomicLoad";
    if (isOneOf(name, {"uaddCarry", "usubBorrow", "umulExtended", "imulExtended"}))
        return argument >= 2;
    if (name == "frexp")
        return argument == 1;
    // Of what is left, only the user's own functions take addresses to change them. One may be declared out of sight.
    const Type& type = typeOf(*call.arguments()[argument]);
    const bool isKnownBuiltIn =
        !typeOf(call).is(TypeKind::Unknown) || name.starts_with("subgroup") || name == "debugPrintfEXT";
    return callee.symbol || (!isKnownBuiltIn && (isWide(type) || type.innermost().record));
}

} // namespace glslayout
