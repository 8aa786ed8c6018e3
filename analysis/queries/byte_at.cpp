#include "analysis/queries/byte_at.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/wording.hpp"

#include <algorithm>

namespace glslayout {
namespace {

// Each step down takes the answer so far, whose `path` and `begin` are those of the thing that it looks into.

using Kind = ByteAt::Kind;

ByteAt inType(const TypeLayout& layout, ByteAt at);

ByteAt unknown(const ByteAt& at, std::string_view cause) {
    return {.offset = at.offset, .cause = cause};
}

ByteAt padding(ByteAt at, std::uint64_t begin, std::uint64_t end, const TypeLayout* strided = nullptr) {
    at.kind = Kind::Padding;
    at.begin = begin;
    at.size = end - begin;
    at.strided = strided;
    return at;
}

ByteAt value(ByteAt at, const Type& type, std::uint64_t size) {
    at.kind = Kind::Value;
    at.type = &type;
    at.size = size;
    return at;
}

ByteAt inVector(const Type& vector, ByteAt at) {
    const std::uint32_t size = vector.scalar->size;
    const std::uint64_t component = (at.offset - at.begin) / size;
    at.path += componentSuffix(vector, component);
    at.begin += component * size;
    return value(std::move(at), *vector.element, size);
}

ByteAt inMatrix(const TypeLayout& layout, ByteAt at) {
    const Type& column = *layout.type->element;
    const std::uint32_t size = column.scalar->size;
    const std::uint64_t start = at.begin;
    const std::uint64_t line = (at.offset - start) / *layout.stride;
    const std::uint64_t lineLength = layout.isRowMajor ? layout.type->length : column.length;
    const std::uint64_t place = std::min((at.offset - start) % *layout.stride / size, lineLength - 1);
    at.begin += line * *layout.stride + place * size;
    const std::uint64_t end = at.begin + size;
    append(at.path, "[{}]", layout.isRowMajor ? place : line);
    if (at.offset < end || layout.isRowMajor)
        at.path += componentSuffix(column, layout.isRowMajor ? line : place);
    return at.offset < end ? value(std::move(at), *column.element, size)
                           : padding(std::move(at), end, start + (line + 1) * *layout.stride, &layout);
}

ByteAt inArray(const TypeLayout& array, ByteAt at) {
    const std::uint64_t start = at.begin;
    const std::uint64_t index = array.stride ? (at.offset - start) / *array.stride : 0;
    // An array of unknown length still has a first element.
    if (index > 0 && !array.size && !array.isRuntimeSized)
        return unknown(at, array.cause);
    append(at.path, "[{}]", index);
    at.begin += index * array.stride.value_or(0);
    const std::uint64_t end = at.begin + array.element->size.value_or(0);
    if (array.stride && at.offset >= end)
        return padding(std::move(at), end, start + (index + 1) * *array.stride, &array);
    return inType(*array.element, std::move(at));
}

ByteAt enter(const RecordLayout& owner, const MemberLayout& member, ByteAt at) {
    appendItem(at.path, ".", member.member->name);
    at.begin += *member.offset;
    at.member = &member;
    at.owner = &owner;
    return at;
}

/// Of the members that certainly span the byte, the first that has a value there.
std::optional<ByteAt> inMembers(const RecordLayout& layout, const ByteAt& at) {
    const std::uint64_t within = at.offset - at.begin;
    std::optional<ByteAt> found;
    for (const MemberLayout& member : layout.members) {
        if (!member.offset || within < *member.offset || !(member.isRuntimeSized || member.end() > within))
            continue;
        ByteAt next = inType(member, enter(layout, member, at));
        // Under HLSL offsets, the next member may take the end of the last stride.
        if (next.kind == Kind::Padding && member.size)
            next.size = std::min(next.size, at.begin + *member.end() - next.begin);
        if (!found || (found->kind != Kind::Value && next.kind == Kind::Value))
            found = std::move(next);
        else if (next.kind == Kind::Value && found->overlapping.empty())
            found->overlapping = std::move(next.path);
    }
    return found;
}

ByteAt inRecord(const RecordLayout& layout, const ByteAt& at) {
    if (std::optional<ByteAt> found = inMembers(layout, at))
        return std::move(*found);
    const std::uint64_t within = at.offset - at.begin;
    const MemberLayout* before = nullptr;
    for (const MemberLayout* member : layout.membersByOffset()) {
        if (!member->offset || within < *member->offset)
            continue;
        const Bytes end = member->behindPadding ? member->behindPadding->offset : layout.size;
        if (member->paddingAfter > 0U && within < end)
            return padding(enter(layout, *member, at), at.begin + *end - *member->paddingAfter, at.begin + *end);
        if (!before || member->offset >= before->offset)
            before = member;
    }
    if (!layout.size)
        return before && !before->size ? inType(*before, enter(layout, *before, at)) : unknown(at, layout.cause);
    if (!before)
        return padding(at, at.begin, at.begin + *layout.membersByOffset().front()->offset);
    return {.kind = Kind::PastEnd, .offset = at.offset};
}

ByteAt inType(const TypeLayout& layout, ByteAt at) {
    if (layout.record)
        return inRecord(*layout.record, at);
    if (layout.element)
        return inArray(layout, std::move(at));
    if (!layout.size)
        return unknown(at, layout.cause);
    if (layout.type->is(TypeKind::Matrix))
        return inMatrix(layout, std::move(at));
    if (layout.type->is(TypeKind::Vector))
        return inVector(*layout.type, std::move(at));
    return value(std::move(at), *layout.type, *layout.size);
}

} // namespace

ByteAt byteAt(const RecordLayout& layout, std::uint64_t offset) {
    return inRecord(layout, {.offset = offset});
}

Bytes repeatStride(const RecordLayout& layout) {
    if (!layout.record->is(RecordKind::Struct))
        return layout.pointerStride;
    return layout.size ? Bytes(roundUp(*layout.size, *layout.alignment)) : std::nullopt;
}

std::string componentSuffix(const Type& vector, std::uint64_t component) {
    constexpr std::string_view names = "xyzw";
    return vector.length <= names.size() ? std::string{'.', names[component]} : format("[{}]", component);
}

} // namespace glslayout
