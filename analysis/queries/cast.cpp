#include "analysis/queries/cast.hpp"

#include "analysis/addresses/expressions.hpp"

#include <algorithm>

namespace glslayout {

std::optional<Cast> castAt(const Cursor& cursor) {
    const Expr* call = cursor.call();
    const Bindings& bindings = cursor.bindings();
    if (!call || !isReferenceCast(*call, bindings))
        return std::nullopt;

    const Unit& unit = cursor.unit();
    std::vector<Body> bodies;
    bodies.reserve(unit.globals.functions.size());
    for (const Function* function : unit.globals.functions)
        bodies.push_back(unit.bodyOf(*function));
    const Addresses addresses = analyseAddresses(unit, bodies);

    // A body that is being typed is not traced, but its types are still known.
    const auto traced = std::ranges::find(addresses.casts, cursor.token(), &Cast::callee);
    Cast cast =
        traced != addresses.casts.end() ? *traced : Cast{call->range, cursor.token(), bindings[*call].type->record};
    if (const Type& given = *bindings[call->right()].type; given.is(TypeKind::Reference))
        cast.source = given.record;
    for (const Reinterpretation& pair : addresses.reinterpretations) {
        if (!cast.source && pair.cast.begin == cast.range.begin && pair.cast.end == cast.range.end)
            cast.source = pair.source;
    }
    return cast;
}

} // namespace glslayout
