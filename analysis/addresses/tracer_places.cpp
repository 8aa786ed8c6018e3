// Reading and writing variables, their parts, and memory.

#include "analysis/addresses/tracer.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

std::uint32_t componentOf(char letter) {
    return static_cast<std::uint32_t>(std::string_view("xyzwrgbastpq").find(letter) % 4);
}

Op inputOfBuiltIn(std::string_view name) {
    if (name.find("Invocation") != std::string_view::npos)
        return Op::LaneIndex;
    if (name.ends_with("ID") || isOneOf(name, {"gl_VertexIndex", "gl_InstanceIndex", "gl_LaunchIDEXT"}))
        return Op::Index;
    return isOneOf(name, {"gl_SubgroupSize", "gl_NumSubgroups", "gl_WorkGroupSize"}) ? Op::Chosen : Op::Loaded;
}

bool isPart(const Expr& expr) {
    return expr.kind == ExprKind::Member || expr.kind == ExprKind::Index;
}

} // namespace

ValueId Tracer::readName(const Expr& name) {
    const ExprFacts& facts = factsOf(name);
    if (!isFollowed(*facts.type) || facts.isType)
        return noValue;
    if (!facts.symbol)
        return readBuiltIn(name);
    lastCell_ = {&name, {facts.symbol}};
    if (ValueId* held = find(facts.symbol))
        return *held == noValue ? *held = graph_.unknown(*facts.type) : *held;
    if (facts.value)
        return constantValue(facts);
    const TokenKind storage = facts.symbol->declaration->qualifiers.storage;
    const bool isGiven = facts.symbol->asMember() ||
                         (facts.symbol->isGlobal && storage != TokenKind::End && storage != TokenKind::Const);
    return isGiven ? readCell(name, {facts.symbol}, readMemory(noValue, *facts.symbol)) : noValue;
}

ValueId Tracer::readBuiltIn(const Expr& name) {
    const std::string_view text = textOf(name);
    Value input{.op = inputOfBuiltIn(text), .number = ~std::uint64_t{unit_.stream[name.token].hash}};
    const Constant* size = unit_.globals.workGroupSize;
    const bool isSized = size && size->specialization == Specialization::None;
    const auto along = [&](std::uint32_t axis) { return size->components[axis].integer; };
    // One invocation is the default, and the true size may be in text that an engine adds.
    const std::uint64_t invocations = isSized ? along(0) * along(1) * along(2) : 1;
    if (invocations > 1 && text == "gl_LocalInvocationIndex")
        input.right = graph_.constant(invocations);
    const ValueId whole = graph_.input(input, typeOf(name));
    if (invocations <= 1 || text != "gl_LocalInvocationID")
        return whole;
    ValueId bounded = whole;
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
        const ValueId index = graph_.intern({Op::LaneIndex, whole, graph_.constant(along(axis)), axis});
        bounded = graph_.with(bounded, axis, along(axis) == 1 ? graph_.constant(0) : index);
    }
    return bounded;
}

ValueId Tracer::readMember(const Expr& expr) {
    const ValueId holder = evaluate(expr.left());
    const Type& holderType = typeOf(expr.left());
    const Symbol* member = factsOf(expr).symbol;
    if (member && holderType.is(TypeKind::Reference)) {
        const bool isUpToCaller =
            frame_.call && state_.point.guard != frame_.returns->guard && !isLocalConstant(holder);
        if (state_.isReachable)
            trace_.uses.push_back({holder, state_.point, UseKind::Load, &expr, &expr, frame_.bindings, isUpToCaller});
        return readCell(expr, {member, graph_.origin(holder)}, readMemory(holder, *member));
    }
    extendUse(expr);
    if (!isFollowed(typeOf(expr)))
        return noValue;
    if (member) {
        const bool wasStoredTo = lastStores_.contains(member) && graph_[holder].isInput();
        return readCell(expr, {member, holder},
                        wasStoredTo ? readMemory(holder, *member)
                                    : graph_.part(holder, member->asMember()->index, *member->type));
    }
    if (!holderType.element)
        return noValue;
    const std::string_view letters = textOf(expr);
    const auto component = [&](char letter) { return graph_.part(holder, componentOf(letter), *holderType.element); };
    ValueId swizzle = letters.size() == 1 ? component(letters[0]) : noValue;
    for (std::uint32_t i = 0; i < partCount(typeOf(expr)); ++i)
        swizzle = graph_.with(swizzle, i, component(letters[i]));
    return swizzle;
}

/// Whether it is a cast of a constant expression in the function that is being walked.
bool Tracer::isLocalConstant(ValueId reference) const {
    if (graph_[reference].op != Op::Cast)
        return false;
    const Expr& cast = *trace_.casts[graph_[reference].number].expr;
    return frame_.function->declaration->body.contains(cast.token) && factsOf(cast.right()).value;
}

ValueId Tracer::readElement(const Expr& expr) {
    const ValueId holder = evaluate(expr.left());
    const Type& holderType = typeOf(expr.left());
    extendUse(expr);
    const auto [named, cell] = lastCell_;
    const ValueId index = evaluate(expr.right());
    if (holderType.is(TypeKind::Reference))
        return step(holder, holderType, TokenKind::Plus, index);
    if (!isFollowed(typeOf(expr)))
        return noValue;
    ValueId element = noValue;
    if (const std::optional<std::uint64_t> position = graph_.constantOf(index))
        element = graph_.part(holder, static_cast<std::uint32_t>(*position), typeOf(expr));
    else if (index != noValue && graph_[holder].op == Op::Loaded)
        element = graph_.input({.op = Op::Loaded, .left = holder, .right = index}, typeOf(expr));
    else if (index != noValue)
        element = lookUp(holder, holderType, index);
    const bool isCell = named == &expr.left() && cell.index == noValue && index != noValue;
    return isCell ? readCell(expr, {cell.symbol, cell.holder, index}, element) : element;
}

/// The access through a reference that `place`, which has just been evaluated, makes. Null if it makes none.
TracedUse* Tracer::useNamedBy(const Expr& place) {
    if (!isPart(place) || !state_.isReachable || variableOf(place))
        return nullptr;
    // Only the uses within its indices have come since.
    const std::span recent = std::span(trace_.uses).last(std::min(trace_.uses.size(), bounds::searchSteps));
    const auto found = std::ranges::find(recent.rbegin(), recent.rend(), &place, &TracedUse::whole);
    return found == recent.rend() ? nullptr : &*found;
}

/// Notes that an access through a reference goes on to a part of what it named so far.
void Tracer::extendUse(const Expr& expr) {
    if (TracedUse* use = typeOf(expr.left()).is(TypeKind::Reference) ? nullptr : useNamedBy(expr.left()))
        use->whole = &expr;
}

/// `place` has been evaluated. `noValue` stands for a value that is not known.
void Tracer::store(const Expr& place, ValueId value) {
    const Symbol* variable = variableOf(place);
    if (ValueId* held = find(variable)) {
        // An element at a variable index is followed as memory is.
        if (place.kind == ExprKind::Index && !partNamedBy(place))
            noteStore(place, *variable, value);
        else if (variable->type->element)
            lastStores_.erase(variable);
        for (const Expr* part = &place; isPart(*part); part = &part->left()) {
            const std::optional<std::uint32_t> index = partNamedBy(*part);
            if (!index)
                noteEscape(value, typeOf(*part));
            value = index ? graph_.with(heldIn(part->left()), *index, value) : noValue;
        }
        *held = value;
        return;
    }
    noteEscape(value, typeOf(place));
    const Expr* named = &place;
    while (isPart(*named) && !factsOf(*named).symbol)
        named = &named->left();
    if (const Symbol* symbol = factsOf(*named).symbol; symbol && isFollowed(*symbol->type))
        noteStore(place, *symbol, value);
}

/// The present value of a variable or of a part of one.
ValueId Tracer::heldIn(const Expr& place) {
    if (!isPart(place))
        return readName(place);
    const std::optional<std::uint32_t> index = partNamedBy(place);
    return index ? graph_.part(heldIn(place.left()), *index, typeOf(place)) : noValue;
}

std::optional<std::uint32_t> Tracer::partNamedBy(const Expr& place) const {
    if (place.kind == ExprKind::Index) {
        const std::optional<std::int64_t> index = factsOf(*place.operands.back()).integer();
        return index ? std::optional(static_cast<std::uint32_t>(*index)) : std::nullopt;
    }
    if (const Symbol* member = factsOf(place).symbol)
        return member->asMember()->index;
    return textOf(place).size() == 1 ? std::optional(componentOf(textOf(place)[0])) : std::nullopt;
}

/// The name that a place is a part of. Null if it lies behind a reference.
const Symbol* Tracer::variableOf(const Expr& place) const {
    if (isPart(place))
        return typeOf(place.left()).is(TypeKind::Reference) ? nullptr : variableOf(place.left());
    return place.kind == ExprKind::Name ? factsOf(place).symbol : nullptr;
}

void Tracer::noteUse(ValueId value, UseKind kind) {
    if (graph_[value].reference && state_.isReachable)
        trace_.uses.push_back({value, state_.point, kind});
}

/// Notes that a reference escapes. One that was converted to an integer promises no alignment, and does not count.
void Tracer::noteEscape(ValueId value, const Type& type) {
    if (type.is(TypeKind::Reference))
        noteUse(value, UseKind::Escape);
}

} // namespace glslayout
