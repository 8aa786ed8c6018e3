#include "server/render/byte_at_text.hpp"

#include "analysis/support/wording.hpp"
#include "protocol/json/json_writer.hpp"
#include "server/render/layout_text.hpp"

namespace glslayout {
namespace {

std::string describeValue(const ByteAt& at) {
    std::string text =
        format("`{}`, byte {} of the `{}` at {}", at.path, at.offset - at.begin, spell(*at.type), at.begin);
    if (!at.overlapping.empty())
        append(text, "; `{}` overlaps it", at.overlapping);
    return text;
}

std::string describePadding(const ByteAt& at) {
    if (!at.member)
        return format("unused, in the {} ahead of the first member", bytesText(at.size));
    const std::string reason = at.strided ? format("the {} stride is {}", at.strided->element ? "array" : "matrix",
                                                   describeBytes(at.strided->stride))
                                          : paddingReason(*at.owner, *at.member);
    return format("padding after `{}`, {} at {} ({})", at.path, bytesText(at.size), at.begin, reason);
}

/// An offset past a struct's end usually comes from a buffer that holds many.
std::string describePastEnd(const RecordLayout& layout, const ByteAt& at) {
    std::string text = format("past the end of `{}`, which takes {}", layout.record->name, bytesText(*layout.size));
    const Bytes stride = repeatStride(layout);
    if (!stride || at.offset < *stride)
        return text;
    const ByteAt inElement = byteAt(layout, at.offset % *stride);
    append(text, "; in an array with stride {} it would be ", *stride);
    if (inElement.kind == ByteAt::Kind::Value)
        append(text, "`[{}].{}`", at.offset / *stride, inElement.path);
    else
        append(text, "padding in element {}", at.offset / *stride);
    return text;
}

std::string describeContent(const RecordLayout& layout, const ByteAt& at) {
    switch (at.kind) {
    case ByteAt::Kind::Value: return describeValue(at);
    case ByteAt::Kind::Padding: return describePadding(at);
    case ByteAt::Kind::PastEnd: return describePastEnd(layout, at);
    default: return format("unknown: {}", at.cause);
    }
}

} // namespace

std::string describeByte(const RecordLayout& layout, const ByteAt& at) {
    return format("byte {}{}: {}", at.offset, at.offset < 10 ? "" : format(" ({:#x})", at.offset),
                  describeContent(layout, at));
}

void writeByte(JsonWriter& writer, const RecordLayout& layout, const ByteAt& at) {
    constexpr std::array kinds{"value", "padding", "past_end", "unknown"};
    const bool isValue = at.kind == ByteAt::Kind::Value;
    const bool isPadding = at.kind == ByteAt::Kind::Padding;
    writer.object()
        .field("byte", at.offset)
        .field("packing", packingLabel(layout))
        .field("kind", kinds.at(static_cast<std::size_t>(at.kind)))
        .fieldIf(!at.path.empty(), isValue ? "path" : "after", at.path)
        .fieldIf(isValue, "type", isValue ? spell(*at.type) : "")
        .fieldIf(isValue || isPadding, "offset", at.begin)
        .fieldIf(isValue || isPadding, "size", at.size)
        .fieldIf(!at.overlapping.empty(), "overlapping", at.overlapping)
        .fieldIf(!at.cause.empty(), "unknown", at.cause);
}

} // namespace glslayout
