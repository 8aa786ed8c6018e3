#pragma once

// What a hover has to say, before it is put into words. The parts that are not about bytes are in name_hover.hpp.

#include "analysis/addresses/comparison.hpp"
#include "analysis/layout/access.hpp"
#include "analysis/queries/cast.hpp"
#include "analysis/queries/name_hover.hpp"
#include "analysis/semantics/layout_qualifiers.hpp"

#include <variant>

namespace glslayout {

/// An array's or a matrix's stride, and how much of it is data.
struct StrideUse {
    std::uint64_t stride = 0;
    std::uint64_t data = 0;
};

/// A member under one layout of its struct or block.
struct PlacedMember {
    const RecordLayout* owner = nullptr;
    const MemberLayout* layout = nullptr;
    /// The member ahead of it, if padding lies between the two.
    const MemberLayout* paddedPrevious = nullptr;
    /// Of the innermost array's elements, and of a matrix's columns or rows.
    std::optional<StrideUse> elements;
    std::optional<StrideUse> columns;
    /// The block that it points to, if it is a buffer reference.
    const RecordLayout* pointee = nullptr;
};

/// An expression that leads into a block, with the indices that follow the member: `swarm.motes[i].weights[2]`.
struct BlockAccess {
    const Expr* expr = nullptr;
    Access access;
};

struct MemberHover {
    const Member* member = nullptr;
    /// One for each layout of its struct, or just the one that `access` reaches. Never empty.
    std::vector<PlacedMember> placements;
    std::optional<BlockAccess> access;
    /// The cursor is on a use in a variable, of a struct that blocks hold too.
    bool isCopy = false;
    /// For a struct that no block uses: the sentence that says so, and the owner of its layouts.
    std::string whyNoPacking;
    std::unique_ptr<Layouts> scratch;
};

struct RecordHover {
    const Record* record = nullptr;
    /// Empty if it is only forward-declared.
    std::vector<const RecordLayout*> layouts;
    /// How many structs deep it only wraps another, as in `T value` or `T items[]`. That one is the layout that
    /// matters.
    std::uint32_t wrapperDepth = 0;
    /// For a struct that no block uses: the sentence that says so, and the owner of its layouts.
    std::string whyNoPacking;
    std::unique_ptr<Layouts> scratch;
};

/// A block's size under a packing that it does not have.
struct AlternativeSize {
    Packing packing = Packing::Std140;
    std::uint64_t size = 0;
    /// The stride of its runtime array, if it has one.
    Bytes perElement;
};

struct QualifierHover {
    LayoutId id = LayoutId::Unknown;
    TokenRange range;
    std::string_view meaning;
    /// The block that it is on or in.
    const RecordLayout* block = nullptr;
    /// It is on `block` itself. Otherwise it is on `members`.
    bool isOnBlock = false;
    std::vector<const MemberLayout*> members;
    /// For a packing on a block whose size is known.
    std::vector<AlternativeSize> alternatives;
    /// An `align` that glslang ignores, since the block does not name its packing.
    bool isIgnoredAlign = false;
    /// A qualifier of reference blocks, written anywhere but on the definition of one.
    bool isMisplaced = false;
    /// In a default statement such as `layout(std430) buffer;`, the keyword of the blocks that it applies to.
    std::optional<TokenIndex> defaultFor;
};

/// A cast to a reference type. Just one of `comparison` and `target` is set.
struct CastHover {
    Cast cast;
    /// For a cast between two different types.
    std::optional<CastComparison> comparison;
    /// How many more bytes the target needs than the source, where both sizes are fixed and that is more than none.
    Bytes excess;
    /// For a side that is only an array of structs, the offset of its second element.
    Bytes secondOfSource;
    Bytes secondOfTarget;
    std::optional<RecordHover> target;
};

/// It points into the cursor and its unit.
struct Hover {
    const Unit* unit = nullptr;
    /// Holds nothing if there is nothing to say about bytes.
    std::variant<std::monostate, MemberHover, RecordHover, CastHover, QualifierHover> subject;
    /// For a macro that is used, `subject` and `language` are of what it expands to.
    std::optional<MacroHover> macro;
    std::optional<SymbolHover> symbol;
    std::optional<LanguageHover> language;
    /// The cursor is on the name in this `#include`.
    const Include* include = nullptr;
    /// For a hover that was asked for by its place, the token of the unit that is there, if one is.
    std::unique_ptr<const Cursor> cursor;
};

/// For any word of a file, in a directive or in inactive text too.
Hover hoverAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);
Hover hoverAt(const Cursor& cursor);
RecordHover hoverOf(const Unit& unit, const Record& record);
/// Nothing unless the cursor is on a layout qualifier that affects offsets or sizes.
std::optional<QualifierHover> qualifierHoverAt(const Cursor& cursor);

} // namespace glslayout
