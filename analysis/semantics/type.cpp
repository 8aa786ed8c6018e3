#include "analysis/semantics/type.hpp"

#include "analysis/support/arena.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

class NumericTypes {
public:
    NumericTypes() {
        for (const Scalar& scalar : scalars) {
            add(scalar, scalar.names, true);
            if (!scalar.aliases.scalar.empty())
                add(scalar, scalar.aliases, false);
        }
    }

    /// A vector has one column.
    const Type& of(const Scalar& scalar, std::uint32_t columns, std::uint32_t rows) const {
        return types_[slotOf(scalar, columns, rows)];
    }
    const Type* find(Name name) const { return byName_.find(name); }

private:
    static std::size_t slotOf(const Scalar& scalar, std::uint32_t columns, std::uint32_t rows) {
        return (static_cast<std::size_t>(&scalar - scalars.data()) * 4 + columns - 1) * 4 + rows - 1;
    }

    void add(const Scalar& scalar, const ScalarNames& names, bool isPrimary) {
        const auto define = [&](std::uint32_t columns, std::uint32_t rows, const std::string& name, Type type) {
            type.scalar = &scalar;
            type.name = names_.copyText(name);
            byName_[Name::of(type.name)] = &of(scalar, columns, rows);
            if (isPrimary)
                types_[slotOf(scalar, columns, rows)] = type;
        };
        define(1, 1, std::string(names.scalar), {.kind = TypeKind::Scalar});
        for (std::uint32_t rows = 2; rows <= 4; ++rows) {
            define(1, rows, std::string(names.vector) + std::to_string(rows),
                   {.kind = TypeKind::Vector, .length = rows, .element = &of(scalar, 1, 1)});
            for (std::uint32_t columns = 2; columns <= 4 && !names.matrix.empty(); ++columns) {
                const Type matrix{.kind = TypeKind::Matrix, .length = columns, .element = &of(scalar, 1, rows)};
                const std::string square = std::string(names.matrix) + std::to_string(columns);
                define(columns, rows, square + 'x' + std::to_string(rows), matrix);
                if (columns == rows)
                    define(columns, rows, square, matrix);
            }
        }
    }

    std::array<Type, scalars.size() * 16> types_;
    NameMap<const Type*> byName_;
    Arena names_;
};

const NumericTypes& numericTypes() {
    static const NumericTypes types;
    return types;
}

bool removePrefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    const auto* found =
        std::ranges::find_if(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
    if (found != prefixes.end())
        text.remove_prefix(found->size());
    return found != prefixes.end();
}

std::string spellDimensions(const Type& type) {
    std::string text;
    for (const Type* array = &type; array->is(TypeKind::Array); array = array->element) {
        const bool hasNumber = array->extent == Extent::Fixed || array->extent == Extent::Specialized;
        text += '[';
        text += hasNumber ? std::to_string(array->length) : array->extent == Extent::Unsized ? "" : "?";
        text += ']';
    }
    return text;
}

} // namespace

const Type& unknownType() {
    static constexpr Type type{.name = "?", .cause = "its type is not known"};
    return type;
}

const Type& vectorType(const Scalar& scalar, std::uint32_t components) {
    return numericTypes().of(scalar, 1, components);
}

const Type& matrixType(const Scalar& scalar, std::uint32_t columns, std::uint32_t rows) {
    return numericTypes().of(scalar, columns, rows);
}

const Type* findNumericType(Name name) {
    return numericTypes().find(name);
}

bool isTextureTypeName(std::string_view name) {
    if (!name.starts_with("image"))
        removePrefix(name, {"i64", "u64", "f16", "i", "u"});
    if (!removePrefix(name, {"sampler", "image", "texture", "subpassInput"}))
        return false;
    return name.empty() || removePrefix(name, {"1D", "2D", "3D", "Cube", "Buffer", "Shadow", "External", "MS"});
}

bool isOpaqueTypeName(std::string_view name) {
    return isTextureTypeName(name) ||
           isOneOf(name, {"void", "atomic_uint", "accelerationStructureNV", "accelerationStructureEXT", "rayQueryEXT",
                          "hitObjectNV", "hitObjectEXT", "attachmentEXT", "iattachmentEXT", "uattachmentEXT", "coopmat",
                          "fcoopmatNV", "icoopmatNV", "ucoopmatNV", "coopvecNV", "tensorLayoutNV", "tensorViewNV",
                          "tensorARM", "spirv_type"});
}

bool isSameType(const Type& a, const Type& b) {
    if (a.kind != b.kind || a.is(TypeKind::Unknown))
        return false;
    if (a.is(TypeKind::Opaque))
        return a.name == b.name;
    return a.scalar == b.scalar && a.record == b.record && a.length == b.length && a.extent == b.extent &&
           (!a.element || isSameType(*a.element, *b.element));
}

std::string spell(const Type& type) {
    return std::string(type.innermost().name) + spellDimensions(type);
}

std::string spell(const Type& type, std::string_view name) {
    return std::string(type.innermost().name).append(" ").append(name) + spellDimensions(type);
}

} // namespace glslayout
