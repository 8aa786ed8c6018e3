#include "analysis/twins/rust_libraries.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

/// `columns` vectors of `rows` components each. In a name, `#` stands for 2, 3 or 4, and so does a count of 0.
struct LibraryType {
    std::string_view crate;
    std::string_view name;
    /// Empty if it is the type argument.
    std::string_view component;
    std::uint32_t rows = 0;
    std::uint32_t columns = 1;
    /// Of a vector, or of a matrix's column. 0 for that of a component.
    std::uint32_t alignment = 0;
};

/// The first row that fits counts.
constexpr auto libraryTypes = std::to_array<LibraryType>({
    {"glam", "Vec4", "f32", 4, 1, 16},
    {"glam", "Vec3A", "f32", 3, 1, 16},
    {"glam", "Quat", "f32", 4, 1, 16},
    {"glam", "Mat2", "f32", 4, 1, 16},
    {"glam", "Mat3", "f32", 3, 3},
    {"glam", "Mat3A", "f32", 3, 3, 16},
    {"glam", "Mat4", "f32", 4, 4, 16},
    {"glam", "Affine3A", "f32", 3, 4, 16},
    {"glam", "Vec#", "f32"},
    {"glam", "DVec#", "f64"},
    {"glam", "DMat#", "f64", 0, 0},
    {"glam", "IVec#", "i32"},
    {"glam", "UVec#", "u32"},
    {"glam", "I8Vec#", "i8"},
    {"glam", "U8Vec#", "u8"},
    {"glam", "I16Vec#", "i16"},
    {"glam", "U16Vec#", "u16"},
    {"glam", "I64Vec#", "i64"},
    {"glam", "U64Vec#", "u64"},
    {"cgmath", "Vector#"},
    {"cgmath", "Point#"},
    {"cgmath", "Matrix#", "", 0, 0},
    {"cgmath", "Quaternion", "", 4},
    {"nalgebra", "Vector#"},
    {"nalgebra", "Point#"},
    {"nalgebra", "Matrix#", "", 0, 0},
    {"nalgebra", "Matrix3x4", "", 3, 4},
    {"nalgebra", "Matrix4x3", "", 4, 3},
    {"nalgebra", "Quaternion", "", 4},
    {"nalgebra", "UnitQuaternion", "", 4},
    {"nalgebra_glm", "Vec#", "f32"},
    {"nalgebra_glm", "IVec#", "i32"},
    {"nalgebra_glm", "UVec#", "u32"},
    {"nalgebra_glm", "Mat#", "f32", 0, 0},
    {"nalgebra_glm", "Quat", "f32", 4},
    {"ultraviolet", "Vec#", "f32"},
    {"ultraviolet", "DVec#", "f64"},
    {"ultraviolet", "IVec#", "i32"},
    {"ultraviolet", "UVec#", "u32"},
    {"ultraviolet", "Mat#", "f32", 0, 0},
    {"ultraviolet", "Rotor3", "f32", 4},
    {"half", "f16", "f16", 1},
    {"ash", "DeviceAddress", "u64", 1},
    {"ash", "DeviceSize", "u64", 1},
    {"ash", "Bool32", "u32", 1},
});

bool fits(std::string_view pattern, std::string_view name) {
    return std::ranges::equal(pattern, name, [](char a, char b) { return a == '#' ? b >= '2' && b <= '4' : a == b; });
}

} // namespace

std::optional<RustType> rustPrimitive(std::string_view name) {
    if (name == "bool")
        return RustType{scalarShape("bool", ScalarClass::Bool, 1)};
    if (name.empty() || !isOneOf(name.substr(0, 1), {"i", "u", "f"}))
        return std::nullopt;
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 5> widths{
        {{"8", 1}, {"16", 2}, {"32", 4}, {"64", 8}, {"size", 8}}};
    const auto width = std::ranges::find(widths, name.substr(1), &decltype(widths)::value_type::first);
    if (width == widths.end())
        return std::nullopt;
    const ScalarClass kind = name[0] == 'f'   ? ScalarClass::Float
                             : name[0] == 'i' ? ScalarClass::Signed
                                              : ScalarClass::Unsigned;
    return RustType{scalarShape(std::string(name), kind, width->second), width->second};
}

bool isKnownRustLibrary(std::string_view crate) {
    return std::ranges::count(libraryTypes, crate, &LibraryType::crate) > 0;
}

std::optional<RustType> rustLibraryType(std::string_view crate, std::string_view name,
                                        const std::optional<RustType>& component) {
    const auto row = std::ranges::find_if(
        libraryTypes, [&](const LibraryType& each) { return each.crate == crate && fits(each.name, name); });
    if (row == libraryTypes.end())
        return std::nullopt;
    std::optional<RustType> type = row->component.empty() ? component : rustPrimitive(row->component);
    if (!type || row->rows == 1)
        return type;
    const auto counted = [&](std::uint32_t count) { return count == 0 ? name.back() - '0' : count; };
    type->alignment = std::max<std::uint64_t>(type->alignment, row->alignment);
    type->shape = arrayShape(std::string(name), type->shape, counted(row->rows));
    type->shape.size = roundUp(*type->shape.size, type->alignment);
    if (row->columns != 1)
        type->shape = arrayShape(std::string(name), type->shape, counted(row->columns));
    return type;
}

} // namespace glslayout
