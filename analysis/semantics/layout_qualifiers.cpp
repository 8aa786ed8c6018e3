#include "analysis/semantics/layout_qualifiers.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {

std::span<const LayoutIdName> blockLayoutIds() {
    static constexpr auto names = std::to_array<LayoutIdName>({
        {"binding", LayoutId::Binding},
        {"set", LayoutId::Set},
        {"std140", LayoutId::Std140},
        {"std430", LayoutId::Std430},
        {"scalar", LayoutId::Scalar},
        {"buffer_reference", LayoutId::BufferReference},
        {"buffer_reference_align", LayoutId::BufferReferenceAlign},
        {"push_constant", LayoutId::PushConstant},
        {"offset", LayoutId::Offset},
        {"align", LayoutId::Align},
        {"row_major", LayoutId::RowMajor},
        {"column_major", LayoutId::ColumnMajor},
        {"shared", LayoutId::Shared},
        {"packed", LayoutId::Packed},
        {"constant_id", LayoutId::ConstantId},
        {"shaderRecordEXT", LayoutId::ShaderRecord},
        {"shaderRecordNV", LayoutId::ShaderRecord},
        {"hitObjectShaderRecordEXT", LayoutId::ShaderRecord},
        {"hitObjectShaderRecordNV", LayoutId::ShaderRecord},
        {"buffer_type", LayoutId::BufferType},
        {"descriptor_heap", LayoutId::Other},
        {"descriptor_stride", LayoutId::Other},
        {"descriptor_size", LayoutId::Other},
        {"heap_offset", LayoutId::Other},
        {"location", LayoutId::Other},
        {"bank", LayoutId::Other},
        {"member_offset", LayoutId::Other},
        {"bindless_sampler", LayoutId::Other},
        {"bindless_image", LayoutId::Other},
        {"bound_sampler", LayoutId::Other},
        {"bound_image", LayoutId::Other},
    });
    return names;
}

LayoutId layoutIdOf(const TokenStream& stream, const LayoutQualifier& qualifier) {
    static const NameMap<LayoutId> byName = [] {
        NameMap<LayoutId> map;
        for (const LayoutIdName& known : blockLayoutIds())
            map[Name::of(known.name)] = known.id;
        return map;
    }();
    const Token& token = stream[qualifier.name];
    if (const LayoutId id = byName.find(token.name()); id != LayoutId::Unknown)
        return id;
    // glslang takes them in any case, though hardly anyone writes them so.
    for (const LayoutIdName& known : blockLayoutIds()) {
        if (equalsIgnoringCase(token.text(), known.name))
            return known.id;
    }
    return LayoutId::Unknown;
}

std::optional<Packing> packingOf(LayoutId id) {
    if (id < LayoutId::Std140 || id > LayoutId::Packed)
        return std::nullopt;
    return static_cast<Packing>(static_cast<int>(id) - static_cast<int>(LayoutId::Std140));
}

const LayoutQualifier* findLayoutQualifier(const TokenStream& stream, const Qualifiers& qualifiers, LayoutId id) {
    const LayoutQualifier* last = nullptr;
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        if (layoutIdOf(stream, qualifier) == id)
            last = &qualifier;
    }
    return last;
}

} // namespace glslayout
