#include "server/render/layout_json.hpp"

namespace glslayout {
namespace {

auto membersOf(const RecordLayout* layout) {
    return [layout](JsonWriter& writer) {
        writer.array(layout ? layout->members : std::span<const MemberLayout>(), [&](const MemberLayout& member) {
            if (member.member->declarator)
                writer.value(member);
        });
    };
}

} // namespace

void writeJson(JsonWriter& writer, const MemberLayout& member) {
    writer.object()
        .field("name", member.member->name)
        .field("type", spell(*member.type))
        .field("offset", member.offset)
        .field("size", member.size)
        .field("alignment", member.alignment)
        .field("padding_after", member.paddingAfter)
        .field("array_strides", member.arrayStrides())
        .field("matrix_stride", member.matrixStride())
        .field("row_major", member.innermost().isRowMajor)
        .fieldIf(!member.cause.empty(), "unknown", member.cause)
        .field("members", membersOf(member.innermost().record));
}

void writeHosts(JsonWriter& writer, std::span<const Twin* const> twins,
                const std::function<std::string(const std::string&)>& nameOfFile) {
    writer.array(twins, [&](const Twin* twin) {
        if (twin->path.empty())
            return;
        const bool isKnown = twin->verdict() != Twin::Verdict::Unknown;
        writer.object()
            .field("file", nameOfFile(twin->path))
            .field("line", twin->sketch.line + 1)
            .field("type", twin->sketch.name)
            .field("agrees", isKnown ? std::optional(twin->verdict() == Twin::Verdict::Agrees) : std::nullopt)
            .fieldIf(!isKnown, "unknown", twin->layout.cause);
    });
}

void writeLayout(JsonWriter& writer, const RecordLayout& layout, std::span<const Twin* const> twins,
                 const std::function<std::string(const std::string&)>& nameOfFile) {
    const Record& record = *layout.record;
    const bool isReference = record.is(RecordKind::BufferReference);
    writer.object()
        .field("name", record.name)
        .field("kind", nameOf(record.recordKind))
        .field("packing", record.cause.empty() ? std::optional(nameOf(layout.packing)) : std::nullopt)
        .fieldIf(record.is(RecordKind::Struct) && !layout.user, "in_no_block", true)
        .field("size", layout.size)
        .field("alignment", layout.alignment)
        .fieldIf(isReference, "reference_alignment", layout.referenceAlignment)
        .fieldIf(isReference, "pointer_stride", layout.pointerStride)
        .fieldIf(!layout.cause.empty(), "unknown", layout.cause)
        .field("hosts", [&](JsonWriter&) { writeHosts(writer, twins, nameOfFile); })
        .field("members", membersOf(&layout));
}

} // namespace glslayout
