#include "analysis/addresses/value_graph.hpp"

#include "analysis/addresses/bounds.hpp"

namespace glslayout {
namespace {

const Record* referenceOf(const Type& type) {
    return type.is(TypeKind::Reference) ? type.record : nullptr;
}

} // namespace

bool isSmall(const Type& type) {
    const std::optional<std::uint32_t> count = componentCount(type);
    return count && *count <= bounds::scalarsInVariable;
}

bool isFollowed(const Type& type) {
    const Type& inner = type.innermost();
    return inner.scalar ? !inner.scalar->isFloat() : inner.record != nullptr;
}

std::uint32_t partCount(const Type& type) {
    if (type.is(TypeKind::Record))
        return static_cast<std::uint32_t>(type.record->members.size());
    return type.element ? type.length : 0;
}

const Type& partType(const Type& type, std::uint32_t index) {
    return type.element ? *type.element : *type.record->members[index].type;
}

std::size_t ValueGraph::Hash::operator()(const Value& value) const {
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    const std::uint64_t operands = std::uint64_t{value.left} << 32 | value.right;
    return (operands * mixer + value.number) * mixer + static_cast<std::uint64_t>(value.op);
}

ValueId ValueGraph::intern(const Value& value) {
    const auto [entry, isNew] = ids_.try_emplace(value, size());
    return isNew ? add(value) : entry->second;
}

ValueId ValueGraph::add(const Value& value) {
    values_.push_back(value);
    return size() - 1;
}

ValueId ValueGraph::input(Value identity, const Type& type) {
    identity.reference = referenceOf(type);
    return isFollowed(type) ? intern(identity) : noValue;
}

ValueId ValueGraph::freshInput(Op op, const Type& type) {
    return isFollowed(type) ? add({.op = op, .reference = referenceOf(type)}) : noValue;
}

ValueId ValueGraph::part(ValueId whole, std::uint32_t index, const Type& type) {
    for (std::size_t steps = 0; steps < bounds::searchSteps && values_[whole].op == Op::With; ++steps) {
        if (values_[whole].number == index)
            return values_[whole].right == noValue ? unknown(type) : values_[whole].right;
        whole = values_[whole].left;
    }
    if (whole == noValue || !values_[whole].isInput())
        return unknown(type);
    return input({.op = values_[whole].op, .left = whole, .number = index}, type);
}

ValueId ValueGraph::pack(ValueId halves) {
    const Type& half = vectorType(scalarNamed("uint"));
    const ValueId low = part(halves, 0, half);
    const ValueId high = part(halves, 1, half);
    if (values_[low].op == Op::Low && values_[high] == Value{Op::High, values_[low].left})
        return values_[low].left;
    if (values_[low].op == Op::Constant && values_[high].op == Op::Constant)
        return constant(values_[high].number << 32 | (values_[low].number & UINT32_MAX));
    return intern({Op::Pack, low, high});
}

ValueId ValueGraph::unpack(ValueId address) {
    const std::optional<std::uint64_t> number = constantOf(address);
    const ValueId low = number ? constant(*number & UINT32_MAX) : intern({Op::Low, address});
    const ValueId high = number ? constant(*number >> 32) : intern({Op::High, address});
    return with(with(noValue, 0, low), 1, high);
}

template <typename MakePart>
ValueId ValueGraph::assemble(const Type& type, MakePart makePart) {
    ValueId whole = unknown(type);
    for (std::uint32_t i = 0; i < (isSmall(type) ? partCount(type) : 0); ++i) {
        if (isFollowed(partType(type, i)))
            whole = with(whole, i, makePart(i, partType(type, i)));
    }
    return whole;
}

ValueId ValueGraph::merge(ValueId a, ValueId b, const Type& type, ChoiceId choice) {
    if (a == b)
        return a;
    if (a == noValue || b == noValue)
        return unknown(type);
    if (partCount(type) > 0) {
        return assemble(type, [&](std::uint32_t i, const Type& inner) {
            const ValueId first = part(a, i, inner);
            return merge(first, part(b, i, inner), inner, choice);
        });
    }
    if (constantOf(a) == 0 && constantOf(b) == 0)
        return a;
    const Record* reference = values_[a].reference == values_[b].reference ? values_[a].reference : referenceOf(type);
    return add({Op::Merge, a, b, choice, reference});
}

ValueId ValueGraph::reloaded(ValueId memory, ValueId stored, ValueId otherIndex, const Type& type) {
    if (partCount(type) > 0) {
        return assemble(type, [&](std::uint32_t i, const Type& inner) {
            const ValueId cell = part(memory, i, inner);
            return reloaded(cell, part(stored, i, inner), otherIndex, inner);
        });
    }
    const Record* reference = type.is(TypeKind::Reference) ? type.record : values_[stored].reference;
    return intern({Op::Reloaded, memory == noValue ? unknown(type) : memory, stored, otherIndex, reference});
}

ValueId ValueGraph::openLoop(ValueId first, const Type& type, ValueId firstOfLoop) {
    if (partCount(type) == 0)
        return add({.op = Op::Loop, .left = first, .number = firstOfLoop, .reference = referenceOf(type)});
    return assemble(
        type, [&](std::uint32_t i, const Type& inner) { return openLoop(part(first, i, inner), inner, firstOfLoop); });
}

void ValueGraph::closeLoop(ValueId top, ValueId next, const Type& type) {
    if (values_[top].op == Op::Loop) {
        values_[top].right = next;
        return;
    }
    for (; values_[top].op == Op::With; top = values_[top].left) {
        const auto index = static_cast<std::uint32_t>(values_[top].number);
        const Type& inner = partType(type, index);
        const ValueId nextPart = part(next, index, inner);
        closeLoop(values_[top].right, nextPart, inner);
    }
}

ValueId ValueGraph::afterLoop(ValueId last, const Type& type, ValueId firstOfLoop, ValueId rounds) {
    if (partCount(type) > 0) {
        return assemble(type, [&](std::uint32_t i, const Type& inner) {
            return afterLoop(part(last, i, inner), inner, firstOfLoop, rounds);
        });
    }
    if (values_[last].op == Op::Loop && values_[last].right == last)
        return values_[last].left;
    return add({Op::AfterLoop, last, rounds, firstOfLoop, values_[last].reference});
}

ValueId ValueGraph::origin(ValueId id) const {
    for (std::size_t steps = 0; steps < bounds::searchSteps; ++steps) {
        const Value& value = values_[id];
        if (value.op != Op::Cast && (value.op != Op::Loop || value.right != id))
            break;
        id = value.left;
    }
    return id;
}

std::optional<std::uint64_t> ValueGraph::constantOf(ValueId id) const {
    const Value& value = values_[origin(id)];
    return value.op == Op::Constant ? std::optional(value.number) : std::nullopt;
}

} // namespace glslayout
