#include "analysis/queries/cast.hpp"

#include "analysis/addresses/expressions.hpp"

#include <algorithm>

namespace glslayout {
namespace {

Addresses addressesOf(const Unit& unit) {
    std::vector<Body> bodies;
    bodies.reserve(unit.globals.functions.size());
    for (const Function* function : unit.globals.functions)
        bodies.push_back(unit.bodyOf(*function));
    return analyseAddresses(unit, bodies);
}

Cast castOf(const Expr& call, const Bindings& bindings, const Addresses& addresses) {
    // A body that is being typed is not traced, but its types are still known.
    const TokenIndex callee = call.left().token;
    const auto traced = std::ranges::find(addresses.casts, callee, &Cast::callee);
    Cast cast = traced != addresses.casts.end() ? *traced : Cast{call.range, callee, bindings[call].type->record};
    const auto isOfCast = [&](const Reinterpretation& pair) {
        return pair.cast.begin == cast.range.begin && pair.cast.end == cast.range.end;
    };
    if (const Type& given = *bindings[call.right()].type; given.is(TypeKind::Reference))
        cast.source = given.record;
    if (const auto pair = std::ranges::find_if(addresses.reinterpretations, isOfCast);
        !cast.source && pair != addresses.reinterpretations.end())
        cast.source = pair->source;
    // Of the several types that an address may have had, the one that is warned of matters.
    if (const auto fault = std::ranges::find_if(addresses.headMismatches, isOfCast, &HeadMismatch::cast);
        fault != addresses.headMismatches.end())
        cast.source = fault->cast.source;
    return cast;
}

} // namespace

std::optional<Cast> castAt(const Cursor& cursor) {
    const Expr* call = cursor.call();
    if (!call || !isReferenceCast(*call, cursor.bindings()))
        return std::nullopt;
    return castOf(*call, cursor.bindings(), addressesOf(cursor.unit()));
}

std::optional<Cast> castAround(const Cursor& cursor) {
    std::optional<Addresses> addresses;
    std::optional<Cast> innermost;
    // Inner expressions come first.
    for (const Expr* expr : cursor.tree().expressions) {
        if (!expr->range.contains(cursor.token()) || !isReferenceCast(*expr, cursor.bindings()))
            continue;
        if (!addresses)
            addresses = addressesOf(cursor.unit());
        const Cast cast = castOf(*expr, cursor.bindings(), *addresses);
        if (cast.source && cast.source != cast.target)
            return cast;
        if (!innermost)
            innermost = cast;
    }
    return innermost;
}

} // namespace glslayout
