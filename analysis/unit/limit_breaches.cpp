#include "analysis/unit/limit_breaches.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// Each of these says which limit its subject passes, or gives an empty text.
std::string breachOf(const Record& record, const Layouts& known, Layouts& scratch) {
    if (record.depth > limits::nesting)
        return format("structs are nested more than {} deep", limits::nesting);
    if (record.depth == 1 && record.members.size() <= limits::openedMembers)
        return {};
    const std::span<const RecordLayout* const> layouts = known.of(record);
    const RecordLayout& layout = layouts.empty() ? scratch.layOutStruct(record, Packing::Scalar) : *layouts.front();
    if (layout.openedMembers <= limits::openedMembers)
        return {};
    return format("`{}` has more than {} members once its structs are opened up", record.name, limits::openedMembers);
}

std::string breachOf(const Symbol& symbol, const Unit& unit, const Bindings& bindings) {
    if (symbol.asFunction() && unit.globals.globals.find(unit.stream[symbol.token].name()).symbol == &symbol) {
        std::size_t count = 0;
        for (const Function* overload = symbol.asFunction(); overload; overload = overload->previous)
            ++count;
        if (count > limits::overloads)
            return format("`{}` has more than {} overloads", symbol.name, limits::overloads);
    }
    for (const auto dimensions : {symbol.declaration->type.dimensions, symbol.declarator->dimensions}) {
        if (dimensions.size() > limits::nesting)
            return format("`{}` has more than {} dimensions", symbol.name, limits::nesting);
        for (const Dimension& dimension : dimensions) {
            const std::int64_t length = dimension.length ? bindings[*dimension.length].integer().value_or(0) : 0;
            // As an `int`, 2^31 has wrapped.
            if (length > INT32_MAX || length == INT32_MIN)
                return format("`{}` has more than {} elements", symbol.name, INT32_MAX);
        }
    }
    return {};
}

/// Of records and of symbols it adds the first only, since others follow from it.
void addBreaches(const Unit& unit, const SyntaxTree& tree, const Bindings& bindings, std::vector<LimitBreach>& found) {
    if (tree.tooDeep != noToken) {
        found.push_back({unit.stream.locate(tree.tooDeep),
                         format("the code is nested more than {} deep, or chains more than {} operators",
                                limits::nesting, limits::chainLength)});
    }
    const auto addFirst = [&](const auto& symbols, const auto& describe) {
        for (const auto* symbol : symbols) {
            if (std::string message = symbol ? describe(*symbol) : ""; !message.empty()) {
                found.push_back({unit.stream.locate(symbol->token), std::move(message)});
                return;
            }
        }
    };
    Layouts scratch;
    addFirst(bindings.records, [&](const Record& record) { return breachOf(record, unit.layouts, scratch); });
    addFirst(bindings.declared, [&](const Symbol& symbol) { return breachOf(symbol, unit, bindings); });
}

} // namespace

std::vector<LimitBreach> limitBreaches(const Unit& unit, std::span<const Body> bodies) {
    std::vector<LimitBreach> found;
    if (const std::optional<LimitBreach>& breach = unit.stream.breach)
        found.push_back({breach->location, breach->message + "; the rest of the shader is not read"});
    addBreaches(unit, unit.tree, unit.globals, found);
    for (const Body& body : bodies)
        addBreaches(unit, body.tree, body.bindings, found);
    return found;
}

std::vector<LimitBreach> limitBreaches(const Unit& unit) {
    std::vector<LimitBreach> found = limitBreaches(unit, {});
    for (const Function* function : unit.globals.functions) {
        if (!mayPassLimit(unit.stream, function->declaration->body))
            continue;
        const Body body = unit.bodyOf(*function);
        addBreaches(unit, body.tree, body.bindings, found);
    }
    return found;
}

bool mayPassLimit(const TokenStream& stream, TokenRange body) {
    const auto tokens = std::span(stream.tokens).subspan(body.begin, body.end - body.begin);
    // Each level of nesting takes a token.
    return tokens.size() >= limits::nesting - 2 || std::ranges::count(tokens, TokenKind::Struct, &Token::kind) > 0;
}

bool passesLimit(const Unit& unit, const Body& body) {
    std::vector<LimitBreach> found;
    addBreaches(unit, body.tree, body.bindings, found);
    return !found.empty();
}

} // namespace glslayout
