#include "analysis/refactor/smallest_order.hpp"

#include "analysis/refactor/array_fixes.hpp"

#include <algorithm>
#include <map>

namespace glslayout {
namespace {

/// Bounds the time that the search takes after its first result, and the depth of its recursion.
constexpr std::size_t mostSteps = 2'000;
constexpr std::size_t mostDeclarations = 1'000;

/// The members of one declaration, which move together.
using Piece = std::span<const MemberLayout>;

std::uint64_t sizeOf(Piece piece) {
    std::uint64_t size = 0;
    for (const MemberLayout& member : piece)
        size += member.size.value_or(0);
    return size;
}

std::uint64_t endOf(Piece piece, std::uint64_t start) {
    for (const MemberLayout& member : piece)
        start = roundUp(start, *member.alignment) + member.size.value_or(0);
    return start;
}

/// Branch and bound. Pieces that leave the same holes wherever they go are of one kind, and keep their order.
class Search {
public:
    Search(const RecordLayout& layout, std::span<const Piece> pieces, Piece last)
        : last_(last), bestSize_(*layout.size),
          rounding_(layout.record->is(RecordKind::Struct) && layout.packing != Packing::Scalar ? *layout.alignment
                                                                                               : 1) {
        std::map<std::vector<std::uint64_t>, std::vector<Piece>, std::greater<>> byShape;
        for (const Piece piece : pieces) {
            std::vector<std::uint64_t> shape;
            for (const MemberLayout& member : piece)
                shape.insert(shape.end(), {*member.alignment, *member.size % *layout.alignment});
            byShape[shape].push_back(piece);
            remaining_ += sizeOf(piece);
        }
        // The most aligned are tried first, which is usually best.
        for (auto& [shape, alike] : byShape)
            kinds_.push_back({std::move(alike)});
        stepsLeft_ += pieces.size();
        extend(0);
    }

    /// Empty if no order beats the written one.
    std::vector<Piece> best;

private:
    struct Kind {
        std::vector<Piece> pieces;
        std::size_t used = 0;
    };

    void extend(std::uint64_t end) {
        const auto leastSize = [&] { return roundUp(endOf(last_, end + remaining_), rounding_); };
        std::vector<std::pair<std::uint64_t, Kind*>> choices;
        for (Kind& kind : kinds_) {
            if (kind.used < kind.pieces.size())
                choices.emplace_back(endOf(kind.pieces[kind.used], end) - sizeOf(kind.pieces[kind.used]), &kind);
        }
        if (choices.empty() && leastSize() < bestSize_) {
            bestSize_ = leastSize();
            best = order_;
        }
        std::ranges::sort(choices);
        for (const auto& [padded, kind] : choices) {
            if (stepsLeft_ == 0 || leastSize() >= bestSize_)
                return;
            --stepsLeft_;
            const Piece piece = order_.emplace_back(kind->pieces[kind->used++]);
            remaining_ -= sizeOf(piece);
            extend(padded + sizeOf(piece));
            remaining_ += sizeOf(piece);
            --kind->used;
            order_.pop_back();
        }
    }

    Piece last_;
    std::uint64_t bestSize_;
    std::uint64_t rounding_;
    std::vector<Kind> kinds_;
    std::vector<Piece> order_;
    std::uint64_t remaining_ = 0;
    std::size_t stepsLeft_ = mostSteps;
};

} // namespace

std::vector<const Declaration*> smallestOrder(const RecordLayout& layout) {
    const std::span<const Declaration* const> written = layout.record->syntax->members;
    std::vector<const Declaration*> order(written.begin(), written.end());
    std::vector<Piece> pieces;
    for (Piece rest = layout.members; !rest.empty(); rest = rest.subspan(pieces.back().size()))
        pieces.push_back(rest.first(rest.front().member->declaration->declarators.size()));
    const auto needsLastPlace = [](const MemberLayout& member) { return isOpenEnded(*member.type); };
    if (pieces.size() > mostDeclarations ||
        std::ranges::any_of(layout.members.first(layout.members.size() - 1), needsLastPlace))
        return order;
    const bool keepsLast = needsLastPlace(layout.members.back());
    const Search search(layout, std::span(pieces).first(pieces.size() - (keepsLast ? 1 : 0)),
                        keepsLast ? pieces.back() : Piece());
    std::ranges::transform(search.best, order.begin(), [](Piece piece) { return piece.front().member->declaration; });
    return order;
}

} // namespace glslayout
