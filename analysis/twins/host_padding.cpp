#include "analysis/twins/host_padding.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// The least alignment that moves `from` to `to`, up to the 32 of a `dvec4`.
std::uint64_t alignmentMoving(std::uint64_t from, std::uint64_t to) {
    for (std::uint64_t alignment = 2; alignment <= 32; alignment *= 2) {
        if (roundUp(from, alignment) == to)
            return alignment;
    }
    return 0;
}

/// Null unless the field starts a declaration, and has it to itself.
const FieldSketch* loneDeclarationOf(const MemberShape& field, const StructSketch& sketch) {
    const auto found =
        std::ranges::find(sketch.fields, field.origin, [](const FieldSketch& each) { return each.nameSpan.begin; });
    const bool isLone = found != sketch.fields.end() &&
                        std::ranges::count(sketch.fields, found->declaration, &FieldSketch::declaration) == 1;
    return isLone ? &*found : nullptr;
}

/// Where the shader wants the field, if it has a member of its name.
Bytes wantedOffsetOf(const MemberShape& field, const Twin& twin) {
    const std::span<const MemberShape> namesakes = twin.agreement.namesakes.members();
    const auto namesake = std::ranges::find(namesakes, field.origin, &MemberShape::origin);
    if (field.origin == 0 || namesake == namesakes.end())
        return std::nullopt;
    const MemberShape& member = *std::ranges::find(twin.block->shape.members(), namesake->name, &MemberShape::name);
    // Push constants that are filled in pieces have been moved.
    return *member.offset - std::min(*member.offset, *namesake->offset - *field.offset);
}

} // namespace

std::vector<HostGap> gapsThatCure(const Twin& twin) {
    const Shape& host = twin.layout.shape;
    std::vector<MemberShape> fields(host.members().begin(), host.members().end());
    std::vector<HostGap> gaps;
    std::uint64_t end = 0;
    std::uint64_t shift = 0;
    std::uint64_t alignment = twin.layout.alignment;
    for (MemberShape& field : fields) {
        const std::uint64_t offset = std::max(*field.offset + shift, wantedOffsetOf(field, twin).value_or(0));
        // A field's own alignment is not known, but it divides both its offset and the struct's alignment.
        const std::uint64_t mostAlignment = std::min(alignmentOf(*field.offset), twin.layout.alignment);
        if (*field.offset + shift < end || offset % mostAlignment != 0)
            return {};
        if (offset > *field.offset + shift) {
            gaps.push_back({loneDeclarationOf(field, twin.sketch), offset - end, alignmentMoving(end, offset)});
            if (!gaps.back().field)
                return {};
            alignment = std::max(alignment, gaps.back().alignment);
        }
        shift = offset - *field.offset;
        field.offset = offset;
        end = offset + *field.size;
    }
    const Bytes stride = twin.block->stride;
    // Alignments may lengthen the struct's end, which padding fields do not.
    if (stride && *stride % alignment != 0) {
        for (HostGap& gap : gaps)
            gap.alignment = 0;
    }
    std::uint64_t size = roundUp(end, twin.layout.alignment);
    if (stride > size && *stride % twin.layout.alignment == 0) {
        gaps.push_back({nullptr, *stride - end, alignmentMoving(end, *stride)});
        size = *stride;
    }
    const bool isCured =
        compareWithHost(*twin.block, structShape(host.typeName, size, std::move(fields))).mismatches.empty();
    return isCured ? gaps : std::vector<HostGap>();
}

} // namespace glslayout
