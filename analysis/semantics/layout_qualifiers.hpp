#pragma once

#include "analysis/semantics/symbol.hpp"

namespace glslayout {

/// The layout qualifiers that the analysis reads.
enum class LayoutId : std::uint8_t {
    Unknown,
    // In the order of `Packing`.
    Std140,
    Std430,
    Scalar,
    Shared,
    Packed,
    RowMajor,
    ColumnMajor,
    Offset,
    Align,
    PushConstant,
    ShaderRecord,
    BufferReference,
    BufferReferenceAlign,
    BufferType,
    Set,
    Binding,
    ConstantId,
    /// Valid on a block or a member, and without effect on its layout.
    Other,
};

struct LayoutIdName {
    std::string_view name;
    LayoutId id;
};

/// Every qualifier that a uniform or buffer block, or one of its members, may have.
std::span<const LayoutIdName> blockLayoutIds();

LayoutId layoutIdOf(const TokenStream& stream, const LayoutQualifier& qualifier);
std::optional<Packing> packingOf(LayoutId id);
/// The last one with this id, which is the one that counts.
const LayoutQualifier* findLayoutQualifier(const TokenStream& stream, const Qualifiers& qualifiers, LayoutId id);

} // namespace glslayout
