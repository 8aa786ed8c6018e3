#include "analysis/layout/layouts.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>
#include <bit>

namespace glslayout {
namespace {

constexpr std::uint64_t addressBytes = 8;
constexpr std::string_view tooLarge = "the layout passes 2 GiB, where glslang's offsets wrap";
constexpr std::string_view driverDefined = "the driver decides, since the block is neither std140 nor std430";

/// std140 rounds the alignment of arrays, matrices and structs up to that of a `vec4`.
std::uint64_t aggregateAlignment(std::uint64_t alignment, Packing packing) {
    return packing == Packing::Std140 ? std::max<std::uint64_t>(alignment, 16) : alignment;
}

std::uint64_t vectorAlignment(const Scalar& scalar, std::uint32_t components, Packing packing) {
    const std::uint64_t slots = packing == Packing::Scalar ? 1 : components <= 2 ? components : 4;
    return scalar.size * slots;
}

/// Under scalar packing, the last element's padding is not part of the array.
std::int64_t arraySize(const TypeLayout& array, std::int64_t length, Packing packing) {
    const auto stride = static_cast<std::int64_t>(*array.stride);
    return packing == Packing::Scalar ? stride * (length - 1) + static_cast<std::int64_t>(*array.element->size)
                                      : stride * length;
}

TypeLayout layOutMatrix(const Type& type, Packing packing, bool isRowMajor) {
    const std::uint32_t rows = type.element->length;
    const std::uint32_t components = isRowMajor ? type.length : rows;
    const std::uint64_t alignment = aggregateAlignment(vectorAlignment(*type.scalar, components, packing), packing);
    const std::uint64_t stride = roundUp(std::uint64_t{type.scalar->size} * components, alignment);
    return {.type = &type,
            .size = stride * (isRowMajor ? rows : type.length),
            .alignment = alignment,
            .stride = stride,
            .isRowMajor = isRowMajor};
}

/// Under HLSL offsets, a vector aligns as its components do, unless it would then cross a 16-byte boundary.
std::uint64_t applyHlslAlignment(MemberLayout& placed, Packing packing, std::uint64_t next) {
    const Type& type = *placed.type;
    if (!type.is(TypeKind::Vector) || !placed.size || type.scalar->size > 4 || packing == Packing::Scalar)
        return next;
    placed.alignment = type.scalar->size;
    const std::uint64_t offset = roundUp(next, *placed.alignment);
    return offset % 16 + *placed.size > 16 ? roundUp(offset, 16) : offset;
}

/// Under HLSL offsets, the bytes at the end of a std140 array or matrix that the next member may take. glslang counts
/// the components that the last vector lacks of four, whatever their size.
std::uint64_t hlslTailOf(const MemberLayout& placed, Packing packing) {
    const TypeLayout& last = placed.innermost();
    const Type& type = *last.type;
    if (packing != Packing::Std140 || !placed.stride || last.record)
        return 0;
    if (!type.scalar)
        return addressBytes * 3;
    const std::uint32_t components = type.is(TypeKind::Matrix) && !last.isRowMajor ? type.element->length : type.length;
    return std::uint64_t{type.scalar->size} * (4 - std::min(components, 4U));
}

/// The offset at which a member ends. A runtime array counts as empty.
Bytes fixedEnd(const MemberLayout& member) {
    return member.isRuntimeSized ? member.offset : member.end();
}

void addTotals(RecordLayout& layout) {
    const auto highest = [](Bytes a, Bytes b) { return a && b ? std::max(a, b) : std::nullopt; };
    layout.size = 0;
    layout.alignment = aggregateAlignment(1, layout.packing);
    for (const MemberLayout& member : layout.members) {
        layout.size = highest(layout.size, member.overflows ? std::nullopt : fixedEnd(member));
        layout.alignment = highest(layout.alignment, member.alignment);
        const RecordLayout* nested = member.innermost().record;
        layout.openedMembers =
            std::min(layout.openedMembers + 1 + (nested ? nested->openedMembers : 0), limits::openedMembers + 1);
    }
    // A struct that has a size has an alignment too. Under scalar packing it has no tail padding, unlike C's.
    if (layout.record->is(RecordKind::Struct) && layout.size && layout.packing != Packing::Scalar)
        layout.size = roundUp(*layout.size, *layout.alignment);
}

void fillPadding(const RecordLayout& layout, std::span<MemberLayout> members) {
    const auto gap = [](Bytes end, Bytes next) { return end && next ? Bytes(std::max(*next, *end) - *end) : Bytes(); };
    const bool hasExplicitOffsets =
        std::ranges::any_of(members, [](const MemberLayout& member) { return member.member->offset.isWritten(); });
    const std::vector<const MemberLayout*> reordered =
        hasExplicitOffsets ? layout.membersByOffset() : std::vector<const MemberLayout*>();
    const auto at = [&](std::size_t i) -> MemberLayout& {
        return members[hasExplicitOffsets ? reordered[i]->member->index : i];
    };
    // With explicit offsets, a member that cannot be placed could lie in any hole.
    if (hasExplicitOffsets && !layout.size)
        return;
    std::uint64_t covered = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
        MemberLayout& member = at(i);
        const Bytes end = fixedEnd(member);
        covered = std::max(covered, end.value_or(0));
        const Bytes next = i + 1 < members.size() ? at(i + 1).offset : layout.size;
        member.paddingAfter = member.isRuntimeSized ? 0 : gap(end ? Bytes(covered) : end, next);
        if (member.paddingAfter > 0U && i + 1 < members.size())
            member.behindPadding = &at(i + 1);
    }
}

} // namespace

bool isImplicitlySized(const Member& member) {
    const Record& owner = *member.owner;
    if (!member.type->isUnsizedArray() || !owner.isMemoryBlock() || owner.is(RecordKind::BufferReference))
        return false;
    return !member.isLast() ||
           !(owner.is(RecordKind::Buffer) || owner.is(RecordKind::ShaderRecord) || owner.is(RecordKind::Heap));
}

const RecordLayout& Layouts::layOutBlock(const Record& block) {
    currentBlock_ = &block;
    RecordLayout& layout = layOutMembers(block, block.packing, block.isRowMajor);
    if (block.is(RecordKind::BufferReference))
        addPointerFacts(layout);
    if (layout.pointerStride && context_.hasHlslOffsets)
        layout.pointerStride = withoutHlslOffsets().layOutBlock(block).pointerStride;
    currentBlock_ = nullptr;
    return layout;
}

const RecordLayout& Layouts::layOutStruct(const Record& record, Packing packing, bool isRowMajor) {
    isRowMajor &= record.hasMatrix;
    for (const RecordLayout* known : of(record)) {
        if (known->packing == packing && known->isRowMajor == isRowMajor)
            return *known;
    }
    RecordLayout& layout = layOutMembers(record, packing, isRowMajor);
    layout.user = currentBlock_;
    return layout;
}

/// glslang applies HLSL offsets only as it writes SPIR-V, after it has sized structs and pointer strides.
Layouts Layouts::withoutHlslOffsets() const {
    LayoutContext plain = context_;
    plain.hasHlslOffsets = false;
    return Layouts(std::move(plain));
}

const RecordLayout& Layouts::layOutStructFor(std::string_view block, const Record& record, Packing packing,
                                             bool isRowMajor) {
    Record* user = arena_.make<Record>();
    user->name = arena_.copyText(block);
    currentBlock_ = user;
    const RecordLayout& layout = layOutStruct(record, packing, isRowMajor);
    currentBlock_ = nullptr;
    return layout;
}

std::span<const RecordLayout* const> Layouts::of(const Record& record) const {
    const auto found = byRecord_.find(&record);
    return found == byRecord_.end() ? std::span<const RecordLayout* const>() : found->second;
}

TypeLayout Layouts::layOutType(const Type& type, Packing packing, bool isRowMajor) {
    if (type.is(TypeKind::Array))
        return layOutArray(type, packing, isRowMajor);
    if (type.is(TypeKind::Record) && type.record->is(RecordKind::Struct)) {
        const RecordLayout& record = layOutStruct(*type.record, packing, isRowMajor);
        return {.type = &type,
                .size = record.size,
                .alignment = record.alignment,
                .record = &record,
                .cause = record.cause};
    }
    if (type.is(TypeKind::Unknown) || isDriverDefined(packing))
        return {.type = &type, .cause = type.is(TypeKind::Unknown) ? type.cause : driverDefined};
    if (type.is(TypeKind::Matrix))
        return layOutMatrix(type, packing, isRowMajor);
    if (type.scalar) {
        return {.type = &type,
                .size = std::uint64_t{type.scalar->size} * type.length,
                .alignment = vectorAlignment(*type.scalar, type.length, packing)};
    }
    if (type.is(TypeKind::Reference) || (context_.hasBindlessTextures && isTextureTypeName(type.name)))
        return {.type = &type, .size = addressBytes, .alignment = addressBytes};
    return {.type = &type, .cause = arena_.copyText(format("`{}` has no size that the shader fixes", type.name))};
}

TypeLayout Layouts::layOutArray(const Type& type, Packing packing, bool isRowMajor) {
    const TypeLayout& element = *arena_.make(layOutType(*type.element, packing, isRowMajor));
    TypeLayout array{.type = &type, .element = &element, .cause = element.cause};
    if (element.alignment)
        array.alignment = aggregateAlignment(*element.alignment, packing);
    if (element.size && roundUp(*element.size, *array.alignment) < layoutSizeLimit)
        array.stride = roundUp(*element.size, *array.alignment);
    else if (element.size)
        array.cause = tooLarge;

    if (type.extent == Extent::Unknown)
        array.cause = type.cause;
    else if (array.stride && type.extent == Extent::Unsized)
        array.cause = "only the outer dimension of a block's member can be unsized";
    else if (array.stride)
        array.size = arraySize(array, type.length, packing);
    return array;
}

TypeLayout Layouts::layOutMemberType(const Member& member, Packing packing, bool isRowMajor) {
    TypeLayout layout = layOutType(*member.type, packing, member.isRowMajor.value_or(isRowMajor));
    if (!member.type->isUnsizedArray() || member.owner->is(RecordKind::Struct))
        return layout;
    std::optional<std::uint32_t> length;
    if (isImplicitlySized(member)) {
        const auto used = context_.implicitLengths.find(&member);
        length = used == context_.implicitLengths.end() ? 1 : used->second;
    }
    layout.isRuntimeSized = !length;
    if (layout.stride) {
        layout.cause = {};
        if (length)
            layout.size = arraySize(layout, *length, packing);
    }
    return layout;
}

/// How far glslang advances the offset after a member. Its size, or the stride of a `[]`, must be known.
std::int64_t Layouts::advancePast(const MemberLayout& member, Packing packing) const {
    const bool isPlacedBeforeItsUses = member.member->owner->fixesOffsetsEarly() && !context_.isDriverCompiled;
    // A `[]` that has no length yet counts as one element, or as none under scalar packing.
    if (member.type->isUnsizedArray() && (member.isRuntimeSized || isPlacedBeforeItsUses))
        return arraySize(member, packing == Packing::Scalar ? 0 : 1, packing);
    // Beside a descriptor, a struct has its tail padding even though a heap is scalar.
    if (member.record && member.member->owner->hasDescriptor && !context_.hasBindlessTextures)
        return static_cast<std::int64_t>(roundUp(*member.size, *member.alignment));
    return static_cast<std::int64_t>(*member.size);
}

/// Gives `placed`, which has its type's layout, an offset, and moves the cursor past it.
void Layouts::place(MemberLayout& placed, Packing packing, Cursor& cursor) const {
    const Member& member = *placed.member;
    const Record& owner = *member.owner;
    const std::optional<std::uint32_t> align = (member.align.isWritten() ? member.align : owner.align).value;
    if (align && placed.alignment && (owner.fixesOffsetsEarly() || context_.isDriverCompiled))
        placed.alignment = std::max<std::uint64_t>(*placed.alignment, *align);
    if (member.offset.value)
        cursor = {*member.offset.value};
    if (!cursor.cause.empty()) {
        placed.cause = cursor.cause;
        return;
    }

    const bool followsHlsl = context_.hasHlslOffsets && !owner.fixesOffsetsEarly();
    if (followsHlsl && cursor.next >= 0)
        cursor.next =
            static_cast<std::int64_t>(applyHlslAlignment(placed, packing, static_cast<std::uint64_t>(cursor.next)));

    // Whatever its alignment turns out to be, a member that is placed at 0 stays there.
    const bool isAtStart = cursor.next <= 0 && member.declarator && member.cause.empty() && owner.cause.empty();
    if (placed.alignment)
        placed.offset = roundUp(static_cast<std::uint64_t>(std::max<std::int64_t>(cursor.next, 0)), *placed.alignment);
    else if (isAtStart && !isDriverDefined(packing))
        placed.offset = 0;

    // A `[]` that is not last can make the offset negative under scalar packing. glslang then emits 0, but goes on
    // from the negative value.
    std::int64_t start = static_cast<std::int64_t>(placed.offset.value_or(0));
    if (cursor.next < 0 && placed.alignment && owner.fixesOffsetsEarly())
        start =
            cursor.next / static_cast<std::int64_t>(*placed.alignment) * static_cast<std::int64_t>(*placed.alignment);

    // glslang reads -1 as "no offset yet", and later places that member after the end of the previous one.
    if (start == -1)
        placed.offset = (&placed - 1)->end().value_or(0);

    const bool hasOversizedElement = placed.cause == tooLarge && placed.innermost().cause.empty();
    placed.overflows = hasOversizedElement || fixedEnd(placed) >= layoutSizeLimit;
    if (placed.offset >= layoutSizeLimit) {
        placed.offset.reset();
        placed.cause = tooLarge;
    }
    if (placed.overflows)
        cursor.cause = tooLarge;
    else if (placed.offset && (placed.size || (placed.isRuntimeSized && placed.stride)))
        cursor.next = start + advancePast(placed, packing);
    else
        cursor.cause = placed.cause;

    if (const std::uint64_t tail = followsHlsl && placed.size ? hlslTailOf(placed, packing) : 0; tail > 0) {
        cursor.next -= static_cast<std::int64_t>(tail);
        *placed.size -= tail < placed.stride ? tail : 0;
    }
}

RecordLayout& Layouts::layOutMembers(const Record& record, Packing packing, bool isRowMajor) {
    const std::span<MemberLayout> members = arena_.makeArray<MemberLayout>(record.members.size());
    RecordLayout& layout =
        *arena_.make(RecordLayout{.record = &record, .packing = packing, .isRowMajor = isRowMajor, .members = members});
    Cursor cursor;
    for (const Member& member : record.members) {
        MemberLayout& placed = members[member.index];
        // With its qualifiers in doubt, nothing of a member is known.
        std::string_view doubt = record.cause.empty() ? member.cause : record.cause;
        if (!context_.doubt.empty())
            doubt = cursor.cause = arena_.copyText(context_.doubt);
        const auto guess = context_.guessedMembers.find(&member);
        if (guess != context_.guessedMembers.end()) {
            doubt = arena_.copyText(guess->second);
            cursor.cause = cursor.cause.empty() ? doubt : cursor.cause;
        }
        placed = {doubt.empty() ? layOutMemberType(member, packing, isRowMajor)
                                : TypeLayout{.type = member.type, .cause = doubt},
                  &member};
        place(placed, packing, cursor);
        if (layout.cause.empty())
            layout.cause = cursor.cause;
    }
    if (members.empty())
        layout.cause = "it has no members";
    else
        addTotals(layout);
    if (context_.hasHlslOffsets && record.is(RecordKind::Struct)) {
        Layouts plain = withoutHlslOffsets();
        const RecordLayout& whole = plain.layOutStruct(record, packing, isRowMajor);
        layout.size = whole.size;
        layout.alignment = whole.alignment;
    }
    fillPadding(layout, members);
    std::span<const RecordLayout* const>& known = byRecord_[&record];
    const std::span<const RecordLayout*> all = arena_.makeArray<const RecordLayout*>(known.size() + 1);
    *std::ranges::copy(known, all.begin()).out = &layout;
    known = all;
    return layout;
}

/// glslang computes a pointer stride apart from the layout: from the last member only, in the block's matrix order.
void Layouts::addPointerFacts(RecordLayout& layout) {
    const Record& block = *layout.record;
    const std::optional<std::uint32_t> alignment =
        block.referenceAlign.isWritten() ? block.referenceAlign.value : defaultReferenceAlignment;
    const bool isGuessed = !block.members.empty() && context_.guessedMembers.contains(&block.members.front());
    if (!block.cause.empty() || isGuessed || !alignment || !std::has_single_bit(*alignment))
        return;
    layout.referenceAlignment = *alignment;
    if (!layout.size || std::ranges::any_of(layout.members, &MemberLayout::isRuntimeSized))
        return;

    const MemberLayout& last = layout.members.back();
    std::uint64_t offset = *last.offset;
    if (!block.fixesOffsetsEarly()) {
        // glslang has not assigned offsets yet, so only an explicit `offset` on the last member counts.
        offset = 0;
        for (const MemberLayout& member : layout.members)
            offset = roundUp(offset, *member.alignment) + (&member == &last ? 0 : *member.size);
        offset = last.member->offset.value.value_or(offset);
    }
    const bool isMatrix = last.type->innermost().is(TypeKind::Matrix);
    if (const Bytes size = isMatrix ? layOutType(*last.type, layout.packing, block.isRowMajor).size : last.size)
        layout.pointerStride = roundUp(offset + *size, *alignment);
}

} // namespace glslayout
