// Values that are stored in a buffer, a `shared` variable or an array, and then read back.

#include "analysis/addresses/tracer.hpp"

#include "analysis/addresses/bounds.hpp"

namespace glslayout {

/// Memory that the shader itself has stored to may hold any address that it computed.
ValueId Tracer::readMemory(ValueId holder, const Symbol& symbol) {
    const auto stored = lastStores_.find(&symbol);
    const bool isShared = symbol.declaration && symbol.declaration->qualifiers.storage == TokenKind::Shared;
    const ValueId stamp = stored == lastStores_.end() ? noValue : stored->second.stamp;
    const Op op = isShared || stamp != noValue ? Op::Unknown : Op::Loaded;
    return graph_.input({op, graph_.origin(holder), stamp, symbol.token}, *symbol.type);
}

/// Notes that `expr` names `cell`. `loaded` is what is known of its content without looking at earlier stores.
ValueId Tracer::readCell(const Expr& expr, Cell cell, ValueId loaded) {
    lastCell_ = {&expr, cell};
    const auto found = lastStores_.find(cell.symbol);
    // A local struct has the members of one in memory, but is a copy.
    if (found == lastStores_.end() || (cell.symbol->asMember() && find(variableOf(expr))))
        return loaded;
    const Store store = found->second;
    const bool isSameCell = store.cell.index == cell.index;
    const bool mayBeSameElement =
        store.cell.index != noValue && cell.index != noValue && !graph_.constantOf(store.cell.index);
    if (store.value == noValue || store.stamp < lastSkip_ || store.cell.holder != cell.holder ||
        !(isSameCell || mayBeSameElement) || !trace_.paths.canBothRun(graph_, store.point, state_.point) ||
        mayRunOnlyIfAligned(store))
        return loaded;
    return graph_.reloaded(loaded, store.value, isSameCell ? noValue : cell.index, typeOf(expr));
}

/// As in `if (at % 16 != 0) at += 8`, a store may be under a condition that keeps its value aligned.
bool Tracer::mayRunOnlyIfAligned(const Store& store) const {
    const Tests tests(graph_, trace_.paths.conditionsOf(store.point.guard, state_.point.guard));
    return tests.mayConstrain(graph_, store.value);
}

/// `place` is in `symbol`. Its value is kept if `place` has just been evaluated, and is a number, vector or reference.
void Tracer::noteStore(const Expr& place, const Symbol& symbol, ValueId value) {
    const Type& type = typeOf(place);
    const auto& [evaluated, cell] = lastCell_;
    // Code tests for such a marker before it uses the value.
    const bool isNone = isNoneMarker(graph_.constantOf(value).value_or(0));
    const bool isKept =
        !isNone && evaluated == &place && cell.symbol == &symbol && (type.scalar || type.is(TypeKind::Reference));
    lastStores_[&symbol] = {graph_.add({}), cell, isKept ? value : noValue, state_.point};
    storedSymbols_.push_back(&symbol);
}

/// A loop is walked once, so what it stored is the value of its first round. That holds afterwards only for an array of
/// which each round fills another element.
void Tracer::forgetStoresOfLoop(std::size_t firstStore, ValueId firstOfLoop) {
    for (const Symbol* symbol : std::span(storedSymbols_).subspan(firstStore)) {
        const auto found = lastStores_.find(symbol);
        if (found == lastStores_.end())
            continue;
        Store& store = found->second;
        if (store.cell.index < firstOfLoop || graph_.constantOf(store.cell.index) ||
            (store.value != noValue && mayRunOnlyIfAligned(store)))
            store.value = noValue;
        store.point = state_.point;
    }
}

/// Any one of the elements of a small array or vector whose elements are known.
ValueId Tracer::lookUp(ValueId table, const Type& type, ValueId index) {
    if (graph_[table].op != Op::With || !isSmall(type))
        return noValue;
    const ChoiceId choice = trace_.paths.add({.index = index, .entries = type.length});
    ValueId entry = graph_.part(table, 0, *type.element);
    for (std::uint32_t i = 1; i < type.length; ++i)
        entry = graph_.merge(entry, graph_.part(table, i, *type.element), *type.element, choice);
    return entry;
}

} // namespace glslayout
