#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// What a name stands for, as an editor's icons tell them apart.
enum class NameKind : std::uint8_t { Struct, Block, Member, Function, Variable, Constant, Macro, Type, Keyword };

NameKind nameKindOf(const Symbol& symbol);
/// A variable's type, a function's signature, a record's kind, or a member's type and offset in `layouts`.
std::string detailOf(const Symbol& symbol, std::span<const RecordLayout* const> layouts);

struct OutlineItem {
    std::string_view name;
    NameKind kind = NameKind::Variable;
    std::string detail;
    /// The whole declaration, which holds `nameSpan`.
    Span span;
    Span nameSpan;
    /// The members of a struct or block.
    std::vector<OutlineItem> children;
};

/// The global declarations and the macros of `file`, in the order of the text. The names view the unit.
std::vector<OutlineItem> outline(const Unit& unit, const SourceFile& file);

} // namespace glslayout
