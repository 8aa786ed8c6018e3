#include "analysis/twins/mismatches.hpp"

#include "analysis/support/format.hpp"
#include "analysis/twins/host_scalars.hpp"
#include "analysis/twins/names.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// What a host type wraps: the array in a `std::array` or a `glm::mat4`.
const Shape& unwrapped(const Shape& host) {
    return host.members().size() == 1 && host.members()[0].offset == 0U ? unwrapped(host.members()[0]) : host;
}

Shape recast(const Shape& host, const Shape& shader);

/// Collects the host's fields that the shader has members for, looking inside nested structs that it has none for.
void addNamesakes(const Shape& host, std::uint64_t base, const Shape& shader, std::vector<MemberShape>& found) {
    const std::span<const MemberShape> members = shader.members();
    std::vector<const MemberShape*> nested;
    for (const MemberShape& field : host.members()) {
        auto member = std::ranges::find(members, field.name, &MemberShape::name);
        // `N` and `n` may both be there.
        if (const std::string key = memberKey(field.name); member == members.end())
            member = std::ranges::find_if(members, [&](const MemberShape& each) {
                return memberKey(each.name) == key &&
                       std::ranges::count(host.members(), each.name, &MemberShape::name) == 0;
            });
        if (isPaddingName(field.name))
            continue;
        if (member == members.end())
            nested.push_back(&field);
        else if (std::ranges::count(found, member->name, &MemberShape::name) == 0)
            found.push_back({recast(field, *member), member->name, base + *field.offset, field.origin});
    }
    // The `x` of a vector, or a field of one of two like structs, is not the block's member of that name.
    for (const MemberShape* field : nested) {
        const bool isRepeated = std::ranges::count(nested, field->memberList, &MemberShape::memberList) > 1;
        if (field->members().size() > 1 && !isRepeated && field->members()[0].name.size() > 1)
            addNamesakes(*field, base + *field->offset, shader, found);
    }
}

/// The host's type in the terms of the shader's, so that the two can be compared. What has no such form is `Unknown`.
Shape recast(const Shape& host, const Shape& shader) {
    const Shape& inner = unwrapped(host);
    if (shader.is(ShapeKind::Struct) && host.is(ShapeKind::Struct)) {
        std::vector<MemberShape> namesakes;
        addNamesakes(host, 0, shader, namesakes);
        // Two make sure that it is not taken for a wrapper.
        namesakes.resize(std::max<std::size_t>(namesakes.size(), 2));
        return structShape(host.typeName, host.size, std::move(namesakes));
    }
    Shape result{.typeName = host.typeName, .size = host.size};
    if (inner.is(ShapeKind::Array) && (shader.is(ShapeKind::Array) || shader.is(ShapeKind::Matrix))) {
        result.kind = shader.kind;
        result.length = inner.length;
        result.stride = inner.stride;
        result.isRowMajor = shader.isRowMajor;
        if (shader.element)
            result.element = std::make_shared<const Shape>(recast(*inner.element, *shader.element));
    }
    return result;
}

/// A host may hold an array or a matrix in other pieces, such as `float[16]` for a `mat4`.
bool mindsStride(const Shape& shader, const Shape& host) {
    const std::uint64_t count = shader.isRowMajor ? *shader.rows : shader.length.value_or(0);
    if (host.length == count)
        return count > 1;
    const std::uint64_t used = shader.element ? shader.element->size.value_or(0) : vectorBytesOf(shader);
    const bool isDense = used == shader.stride && host.stride > 0U && used % *host.stride == 0;
    const bool isShort = count > 0 && *host.size < (count - 1) * *shader.stride + used;
    return (isShort && !isDense) || (shader.element && shader.element->is(ShapeKind::Struct) &&
                                     host.element->members().size() > 1 && !host.element->members()[1].name.empty());
}

std::optional<Mismatch> mismatchOf(const Difference& difference, const Shape& block) {
    const bool isStride = difference.is(DifferenceKind::ArrayStride) || difference.is(DifferenceKind::MatrixStride);
    if (difference.path.empty() ||
        !(difference.is(DifferenceKind::Offset) || (isStride && mindsStride(*difference.first, *difference.second))))
        return std::nullopt;
    Mismatch mismatch{.kind = isStride ? Mismatch::Kind::Stride : Mismatch::Kind::Offset,
                      .contrast = contrastOf(difference)};
    if (difference.is(DifferenceKind::MatrixStride))
        mismatch.contrast = {format("has matrix stride {}", difference.inFirst), format("{}", difference.inSecond)};
    for (const auto& [member, field] : difference.path) {
        mismatch.owner = mismatch.path.empty() ? block.typeName : mismatch.path.back()->innermost().typeName;
        mismatch.path.push_back(member);
        mismatch.hostOrigin = field->origin != 0 ? field->origin : mismatch.hostOrigin;
    }
    return mismatch;
}

/// Push constants may be filled in pieces, each from a struct that starts at zero. Gives the start of this one's.
std::uint64_t startOfPiece(const ShaderStruct& block, const Shape& host) {
    const Shape namesakes = recast(host, block.shape);
    const MemberShape& first = namesakes.members().front();
    const auto member = std::ranges::find(block.shape.members(), first.name, &MemberShape::name);
    if (member == block.shape.members().end() || *first.offset >= *member->offset)
        return 0;
    const auto behind = std::ranges::upper_bound(block.pieces, *member->offset - *first.offset);
    return behind == block.pieces.begin() || first.offset > 0U ? 0 : behind[-1];
}

Shape movedBy(const Shape& host, std::uint64_t distance) {
    std::vector<MemberShape> fields(host.members().begin(), host.members().end());
    for (MemberShape& field : fields)
        *field.offset += distance;
    return structShape(host.typeName, *host.size + distance, std::move(fields));
}

/// What a number, or an array of them, takes on a host that pads nothing and has a `bool` of one byte.
std::uint64_t tightSizeOf(const Shape& shape) {
    const std::uint64_t count = shape.length.value_or(1) * shape.rows.value_or(1);
    if (shape.element)
        return count * tightSizeOf(*shape.element);
    return count * (shape.scalar->kind == ScalarClass::Bool ? 1 : shape.scalar->size);
}

/// Whether `differs(member, field)` holds for several of the numeric members that have namesakes, and for most.
bool holdsForMost(const Shape& block, const Shape& namesakes, const auto& differs) {
    std::size_t differing = 0;
    std::size_t count = 0;
    for (const MemberShape& member : block.members()) {
        const auto field = std::ranges::find(namesakes.members(), member.name, &MemberShape::name);
        if (field == namesakes.members().end() || !member.innermost().scalar || !member.size)
            continue;
        ++count;
        differing += differs(member, *field) ? 1 : 0;
    }
    return differing > 1 && 2 * differing > count;
}

} // namespace

Agreement compareWithHost(const ShaderStruct& block, const Shape& host) {
    const std::uint64_t start = startOfPiece(block, host);
    const Shape placed = start == 0 ? host : movedBy(host, start);
    Agreement agreement{.start = start, .namesakes = recast(placed, block.shape)};
    agreement.hasOtherKinds =
        holdsForMost(block.shape, agreement.namesakes, [&](const Shape& member, const MemberShape& field) {
            const ScalarType& wanted = *member.innermost().scalar;
            const std::optional<HostScalar> found = hostScalarAt(placed, *field.offset, wanted);
            return found && !suits(*found, *field.offset, wanted);
        });
    agreement.hasOtherSizes =
        holdsForMost(block.shape, agreement.namesakes, [](const Shape& member, const Shape& field) {
            // The same numbers without their padding are the usual mistake, and no sign of a conversion.
            return field.size != tightSizeOf(member) &&
                   (field.size < member.size || field.size > roundUp(*member.size, 16));
        });
    const std::span<const MemberShape> fields = agreement.namesakes.members();
    for (const MemberShape& member : block.shape.members()) {
        const std::size_t countBefore = agreement.mismatches.size();
        const auto field = std::ranges::find(fields, member.name, &MemberShape::name);
        if (field != fields.end()) {
            for (const Difference& difference : compareMembers(member, *field).differences) {
                if (std::optional<Mismatch> mismatch = mismatchOf(difference, block.shape))
                    agreement.mismatches.push_back(std::move(*mismatch));
            }
        }
        const bool isInOtherPiece =
            *member.offset < start ||
            std::ranges::any_of(
                block.pieces, [&](std::uint64_t piece) { return piece >= *placed.size && piece <= *member.offset; });
        if (agreement.mismatches.size() == countBefore &&
            (field != fields.end() || !(isInOtherPiece || member.isRuntimeSized)))
            findUnmetScalars(block.shape, member, placed, field == fields.end() ? nullptr : &*field,
                             agreement.mismatches);
    }
    if (block.stride && block.stride != placed.size)
        agreement.mismatches.push_back(
            {.kind = Mismatch::Kind::ElementStride,
             .contrast = {format("has stride {}", *block.stride), format("{}", *placed.size)}});
    return agreement;
}

} // namespace glslayout
