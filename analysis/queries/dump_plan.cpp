#include "analysis/queries/dump_plan.hpp"

#include "analysis/queries/byte_at.hpp"
#include "analysis/queries/record_layouts.hpp"
#include "analysis/semantics/filler.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Kind = ValueNode::Kind;

/// The head and one element are each held in memory whole.
constexpr std::uint64_t heldBytesLimit = std::uint64_t{256} << 20;

void addGap(ValueNode& node, std::uint64_t begin, std::uint64_t end) {
    if (begin < end)
        node.gaps.push_back({begin, end});
}

ValueNode scalarNode(const Type& type, std::uint64_t size) {
    return {.kind = Kind::Scalar, .type = &type, .size = size, .reach = size};
}

ValueNode repeated(Kind kind, const Type& type, ValueNode part, std::uint64_t count, std::uint64_t stride) {
    const std::uint64_t reach = (count - 1) * stride + part.reach;
    ValueNode node{.kind = kind,
                   .type = &type,
                   .size = reach,
                   .reach = reach,
                   .count = count,
                   .stride = stride,
                   .scalarCount = count * part.scalarCount};
    node.parts.push_back(std::move(part));
    return node;
}

ValueNode vectorNode(const Type& type, std::uint64_t stride) {
    return repeated(Kind::Vector, type, scalarNode(*type.element, type.scalar->size), type.length, stride);
}

ValueNode matrixNode(const TypeLayout& layout) {
    const Type& type = *layout.type;
    const std::uint64_t size = type.scalar->size;
    const std::uint64_t stride = *layout.stride;
    ValueNode node = repeated(Kind::List, type, vectorNode(*type.element, layout.isRowMajor ? stride : size),
                              type.length, layout.isRowMajor ? size : stride);
    const std::uint64_t used = size * (layout.isRowMajor ? type : *type.element).length;
    for (std::uint64_t line = 0; line < *layout.size; line += stride)
        addGap(node, line + used, std::min(line + stride, *layout.size));
    return node;
}

void markAsFiller(ValueNode& node) {
    node.isFiller = true;
    std::ranges::for_each(node.parts, markAsFiller);
}

class Planner {
public:
    explicit Planner(DumpPlan& plan) : plan_(plan) {}

    /// `left` is a member to leave out.
    ValueNode recordNode(const RecordLayout& layout, const MemberLayout* left = nullptr) {
        ValueNode node{.size = left ? *left->offset : *layout.size, .scalarCount = 0};
        addGap(node, 0, *layout.membersByOffset().front()->offset);
        for (const MemberLayout& member : layout.members) {
            if (&member == left)
                continue;
            if (member.isRuntimeSized)
                throw DumpRefusal(format("`{}` has no length, and is not the last member", member.member->name));
            noteIfSpecialized(member);
            ValueNode& part = node.parts.emplace_back(typeNode(member));
            part.name = member.member->name;
            part.offset = *member.offset;
            if (isFillerName(part.name))
                markAsFiller(part);
            node.reach = std::max(node.reach, part.offset + part.reach);
            node.scalarCount += part.scalarCount;
            const std::uint64_t next = *(member.behindPadding ? member.behindPadding->offset : layout.size);
            addGap(node, next - member.paddingAfter.value_or(0), next);
        }
        node.size = std::max(node.size, node.reach);
        return node;
    }

    DumpElements elementsOf(const MemberLayout& array) {
        noteIfSpecialized(array);
        const std::uint64_t stride = *array.stride;
        DumpElements elements{array.member->name, elementNode(array), *array.offset, stride, stride, stride};
        if (!array.isRuntimeSized) {
            elements.count = array.strideCount();
            // Under scalar packing, an array ends ahead of its last element's padding.
            elements.leastSize = std::max(*array.size - (*elements.count - 1) * stride, elements.element.reach);
        }
        return elements;
    }

    /// What a given stride skips may well be other data, so it is no padding.
    DumpElements repeats(const RecordLayout& layout, Bytes given) {
        if (const MemberLayout* array = layout.runtimeArray())
            throw DumpRefusal(format("it cannot repeat at a stride, since `{}` has no end", array->member->name));
        DumpElements elements{.element = recordNode(layout), .stride = given ? *given : *repeatStride(layout)};
        if (elements.stride < elements.element.reach)
            throw DumpRefusal(format("its values take {}, which is more than the stride of {}",
                                     bytesText(elements.element.reach), elements.stride));
        elements.leastSize = std::min(elements.element.size, elements.stride);
        elements.size = given ? elements.leastSize : elements.stride;
        addGap(elements.element, elements.leastSize, elements.size);
        return elements;
    }

private:
    ValueNode typeNode(const TypeLayout& layout) {
        const Type& type = *layout.type;
        ValueNode node = layout.record ? recordNode(*layout.record)
                         : layout.element
                             ? repeated(Kind::List, type, elementNode(layout), layout.strideCount(), *layout.stride)
                         : type.is(TypeKind::Matrix) ? matrixNode(layout)
                         : type.is(TypeKind::Vector) ? vectorNode(type, type.scalar->size)
                                                     : scalarNode(type, *layout.size);
        node.type = &type;
        node.size = *layout.size;
        return node;
    }

    ValueNode elementNode(const TypeLayout& array) {
        ValueNode node = typeNode(*array.element);
        addGap(node, node.size, *array.stride);
        return node;
    }

    void noteIfSpecialized(const MemberLayout& member) {
        if (member.type->isSpecializedArray() && plan_.specializedArray.empty())
            plan_.specializedArray = member.member->name;
    }

    DumpPlan& plan_;
};

const MemberLayout* bulkOf(const RecordLayout& block) {
    const MemberLayout& last = block.members.back();
    const bool isBulk =
        last.element && last.end() == block.size && (last.innermost().record || block.members.size() == 1);
    return last.isRuntimeSized || isBulk ? &last : nullptr;
}

} // namespace

DumpPlan planDump(const RecordLayout& layout, Bytes stride) {
    if (const std::string_view cause = whyIncomplete(layout); !cause.empty())
        throw DumpRefusal(format("its layout is unknown: {}", cause));
    DumpPlan plan{&layout};
    Planner planner(plan);
    if (stride || layout.record->is(RecordKind::Struct)) {
        plan.elements = planner.repeats(layout, stride);
    } else {
        const MemberLayout* bulk = bulkOf(layout);
        plan.head = planner.recordNode(layout, bulk);
        if (bulk)
            plan.elements = planner.elementsOf(*bulk);
    }
    if (std::max(plan.head ? plan.head->size : 0, plan.elements ? plan.elements->size : 0) > heldBytesLimit)
        throw DumpRefusal(format("its fixed members, or one element, pass the limit of {} MiB", heldBytesLimit >> 20));
    return plan;
}

} // namespace glslayout
