#pragma once

#include "analysis/host/host_file.hpp"

namespace glslayout {

/// A column-major matrix, or with one column a vector.
struct NumericShape {
    /// Never a `bool`, nor a float that hosts lack: those are given as unsigned integers.
    const Scalar& number;
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;
    /// The column stride, in components: 4 for a std140 `mat3`.
    std::uint32_t slots = 1;
};

struct LibraryType {
    std::string name;
    std::uint64_t alignment = 1;
};

/// All that is particular to one host language.
struct HostLanguage {
    /// As `--lang` takes it, which is also its identifier in editors.
    std::string_view name;
    /// For messages, such as `C++`.
    std::string_view title;
    /// A shader's name as an identifier. Only keywords and the like change.
    std::string (*identifier)(std::string_view name);
    /// Names that the generated code relies on, which a struct must not hide. Spaces separate them.
    std::string_view usedTypeNames;
    /// The type of the language's vector library with exactly these bytes. Null if there is no such library.
    std::optional<LibraryType> (*libraryType)(const NumericShape&) = nullptr;
    std::string (*write)(const HostFile&);
    bool prefersSnakeCase = false;
    bool hasNamespaces = false;
    /// A member hides a type of the same name within its struct.
    bool membersHideTypes = false;
};

extern const HostLanguage cLanguage;
extern const HostLanguage cppLanguage;
extern const HostLanguage rustLanguage;

inline constexpr std::array hostLanguages{&cLanguage, &cppLanguage, &rustLanguage};

} // namespace glslayout
