#include "analysis/queries/byte_runs.hpp"

#include "analysis/layout/waste.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>
#include <unordered_map>

namespace glslayout {
namespace {

/// An array of up to this size is drawn in full.
constexpr std::uint64_t smallArrayBytes = 8 * rowBytes;
/// A struct or an element above this size is expanded only the first time that it appears.
constexpr std::uint64_t smallElementBytes = 4 * rowBytes;
/// More than this many evenly spaced members of one type are collapsed into one run.
constexpr std::size_t longSeries = 32;
/// How many of such a series are still drawn at its start.
constexpr std::size_t seriesHead = 4;
/// Past this many pieces, the members that remain are folded whatever they are.
constexpr std::size_t pieceBudget = 2'000;

using Members = std::span<const MemberLayout* const>;

/// How many members at the front have the type of the first and lie at even steps.
std::size_t seriesLength(Members members) {
    const auto continues = [&](std::size_t i) {
        return members[i]->end() && isSameType(*members[i]->type, *members[0]->type) &&
               (i < 2 || *members[i]->offset - *members[i - 1]->offset == *members[1]->offset - *members[0]->offset);
    };
    std::size_t length = 0;
    while (length < members.size() && continues(length))
        ++length;
    return length;
}

/// Enough elements to show the pattern, and if a few more end on a row's edge, those.
std::uint64_t elementsToOpen(std::uint64_t offset, std::uint64_t stride) {
    if (stride > smallElementBytes)
        return 1;
    const std::uint64_t least = std::max<std::uint64_t>(2, roundUp(rowBytes, stride) / stride);
    for (std::uint64_t count = least; count * stride <= smallElementBytes; ++count) {
        if ((offset + count * stride) % rowBytes == 0)
            return count;
    }
    return least;
}

/// Its elements are too small to name and have no padding between them, so it reads better as one value, like a vector.
bool isDrawnWhole(const TypeLayout& array) {
    const TypeLayout& element = *array.element;
    return element.type->is(TypeKind::Scalar) && element.size == array.stride && *array.stride < wordBytes &&
           array.size && *array.size <= smallArrayBytes;
}

/// Flattens a layout into byte ranges, which may overlap and leave gaps.
class Opener {
public:
    explicit Opener(std::uint64_t openUpTo) : openUpTo_(openUpTo) {}

    std::vector<ByteRun> pieces;
    std::vector<ByteNote> notes;
    /// From here on, a gap between pieces may belong to a member that could not be placed.
    std::uint64_t knownUpTo = endless;

    void openMembers(const RecordLayout& layout, std::uint64_t base, const std::string& prefix) {
        const std::vector<const MemberLayout*> ordered = layout.membersByOffset();
        std::uint64_t reached = base;
        const auto openEach = [&](Members members) {
            for (const MemberLayout* member : members)
                openMember(*member, base, prefix, reached);
        };
        for (Members rest = ordered; !rest.empty();) {
            const bool isOverBudget = pieces.size() >= pieceBudget;
            const auto isPlaced = [](const MemberLayout* member) { return member->end().has_value(); };
            const std::size_t count =
                isOverBudget ? static_cast<std::size_t>(std::ranges::find_if_not(rest, isPlaced) - rest.begin())
                             : seriesLength(rest);
            const Members group = rest.first(std::max<std::size_t>(count, 1));
            rest = rest.subspan(group.size());
            if (count <= (isOverBudget ? seriesHead + 2 : longSeries)) {
                openEach(group);
                continue;
            }
            openEach(group.first(seriesHead));
            foldMembers(group.subspan(seriesHead, count - seriesHead - 1), base, prefix,
                        isOverBudget ? "members" : format("of {}", spell(*group[0]->type)));
            openEach(group.last(1));
        }
    }

private:
    void openMember(const MemberLayout& member, std::uint64_t base, const std::string& prefix, std::uint64_t& reached) {
        const std::string_view name = member.member->name;
        const std::string path = format("{}{}", prefix, name.empty() ? "(unreadable)" : name);
        if (!member.offset) {
            markUnknown(member.member->offset.isWritten() ? base : reached, path, member.cause);
            return;
        }
        open(member, base + *member.offset, path, *member.member);
        reached = base + member.end().value_or(*member.offset);
    }

    void foldMembers(Members members, std::uint64_t base, const std::string& prefix, std::string_view what) {
        const MemberLayout& first = *members.front();
        pieces.push_back({.kind = RunKind::Folded,
                          .begin = base + *first.offset,
                          .end = base + *(*std::ranges::max_element(members, {}, &MemberLayout::end))->end(),
                          .path = format("{0}{1} … {0}{2}", prefix, first.member->name, members.back()->member->name),
                          .detail = format("{} more {}", members.size(), what),
                          .member = first.member});
    }

    void open(const TypeLayout& layout, std::uint64_t offset, const std::string& path, const Member& member) {
        if (layout.record)
            openStruct(*layout.record, offset, path, member);
        else if (layout.element)
            openArray(layout, offset, path, member);
        else if (!layout.size)
            markUnknown(offset, path, layout.cause);
        else if (layout.type->is(TypeKind::Matrix))
            openMatrix(layout, offset, path, member);
        else
            pieces.push_back({RunKind::Data, offset, offset + *layout.size, path, spell(*layout.type), &member});
    }

    void openStruct(const RecordLayout& layout, std::uint64_t offset, const std::string& path, const Member& member) {
        const auto [first, isFirst] = openedAt_.try_emplace(&layout, path);
        if (layout.members.empty() || (!isFirst && !layout.size)) {
            markUnknown(offset, path, layout.cause);
        } else if (isFirst || *layout.size <= smallElementBytes || offset < openUpTo_) {
            openMembers(layout, offset, path + '.');
        } else {
            pieces.push_back({RunKind::Folded, offset, offset + *layout.size, path,
                              format("{}, like {}", layout.record->name, first->second), &member});
        }
    }

    void openArray(const TypeLayout& array, std::uint64_t offset, const std::string& path, const Member& member) {
        const auto elementPath = [&](std::uint64_t index) { return format("{}[{}]", path, index); };
        if (array.stride.value_or(0) == 0 || !(array.size || array.isRuntimeSized)) {
            open(*array.element, offset, elementPath(0), member);
            if (array.element->size)
                markUnknown(offset + *array.element->size, path, array.cause);
            return;
        }
        if (array.type->isSpecializedArray())
            note(path, {});
        if (isDrawnWhole(array)) {
            pieces.push_back({RunKind::Data, offset, offset + *array.size, path, spell(*array.type), &member});
            return;
        }

        const std::uint64_t stride = *array.stride;
        const std::uint64_t length = array.size ? array.strideCount() : endless;
        const std::uint64_t wanted = roundUp(std::max(openUpTo_, offset) - offset, stride) / stride;
        const std::uint64_t opened = array.size && *array.size <= smallArrayBytes
                                         ? length
                                         : std::min(length, std::max(wanted, elementsToOpen(offset, stride)));
        for (std::uint64_t index = 0; index < opened; ++index)
            open(*array.element, offset + index * stride, elementPath(index), member);
        if (opened == length)
            return;

        ByteRun fold{RunKind::Folded, offset + opened * stride, endless, elementPath(opened), {}, &member};
        if (array.size) {
            fold.end = offset + *array.size;
            if (opened + 1 < length)
                append(fold.path, " … {}", elementPath(length - 1));
            fold.detail = format("{} more, stride {}", length - opened, stride);
        } else {
            fold.path += " …";
            fold.detail = format("unsized, stride {}", stride);
        }
        pieces.push_back(std::move(fold));
    }

    void openMatrix(const TypeLayout& matrix, std::uint64_t offset, const std::string& path, const Member& member) {
        const Type& type = *matrix.type;
        const std::uint64_t size = *matrix.stride - *stridePadding(matrix);
        for (std::uint64_t index = 0; index < matrix.strideCount(); ++index) {
            const std::uint64_t begin = offset + index * *matrix.stride;
            pieces.push_back(
                {RunKind::Data, begin, begin + size, matrix.isRowMajor ? path : format("{}[{}]", path, index),
                 matrix.isRowMajor ? format("{} row {}", spell(type), index) : format("{} column", spell(type)),
                 &member});
        }
    }

    void markUnknown(std::uint64_t offset, const std::string& path, std::string_view cause) {
        knownUpTo = std::min(knownUpTo, offset);
        note(path, cause);
    }

    void note(const std::string& path, std::string_view cause) {
        const auto [entry, isNew] = noteByCause_.try_emplace(cause, notes.size());
        if (isNew)
            notes.push_back({.cause = cause});
        notes[entry->second].paths.push_back(path);
    }

    std::uint64_t openUpTo_;
    std::unordered_map<const RecordLayout*, std::string> openedAt_;
    std::unordered_map<std::string_view, std::size_t> noteByCause_;
};

/// The run for a byte range that exactly these pieces cover.
ByteRun runOf(const std::vector<const ByteRun*>& covering, bool isKnown) {
    if (covering.empty())
        return {.kind = isKnown ? RunKind::Padding : RunKind::Unknown};
    if (covering.size() == 1)
        return *covering[0];
    return {.kind = RunKind::Overlap,
            .path = format("{} + {}{}", covering[0]->path, covering[1]->path, covering.size() > 2 ? " + …" : ""),
            .detail = "overlap",
            .member = covering[1]->member};
}

} // namespace

ByteRuns byteRunsOf(const RecordLayout& layout, std::uint64_t openUpTo) {
    Opener opener(openUpTo);
    opener.openMembers(layout, 0, "");
    std::ranges::stable_sort(opener.pieces, {}, &ByteRun::begin);

    std::vector<std::uint64_t> edges{0, layout.size.value_or(0)};
    if (opener.knownUpTo != endless)
        edges.insert(edges.end(), {opener.knownUpTo, endless});
    for (const ByteRun& piece : opener.pieces)
        edges.insert(edges.end(), {piece.begin, piece.end});
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());

    ByteRuns result{.notes = std::move(opener.notes)};
    std::vector<const ByteRun*> covering;
    auto next = opener.pieces.cbegin();
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        for (; next != opener.pieces.cend() && next->begin == edges[i]; ++next)
            covering.push_back(&*next);
        std::erase_if(covering, [&](const ByteRun* piece) { return piece->end <= edges[i]; });
        ByteRun& run = result.runs.emplace_back(runOf(covering, edges[i] < opener.knownUpTo));
        run.begin = edges[i];
        run.end = edges[i + 1];
    }
    return result;
}

} // namespace glslayout
