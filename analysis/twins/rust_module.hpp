#pragma once

#include "analysis/twins/host_tokens.hpp"

#include <optional>
#include <string>

namespace glslayout {

using RustPath = std::vector<std::string_view>;

/// The items and imports of one Rust file. It views the path and the text.
class RustModule {
public:
    struct Import {
        RustPath path;
        /// What it is called here, or `*`.
        std::string_view name;
    };

    /// What the attributes ahead of an item or a field say.
    struct Attributes {
        /// The words of `repr`, such as `C` and `u32`.
        std::vector<std::string_view> representation;
        std::uint64_t alignment = 1;
        std::uint64_t packing = UINT64_MAX;
        /// An attribute that may change or remove the declaration, such as `cfg` or a macro.
        std::string_view unknown;
        /// A derive, such as `ShaderType`, that writes the fields out under the shader's rules.
        std::string_view serializer;
    };

    RustModule(std::string_view filePath, std::string_view text);

    std::string_view path;
    HostTokens tokens;
    std::vector<Import> imports;

    /// The keyword of each type or constant of this name that is in scope at a token, in the innermost block that has
    /// any.
    std::vector<std::size_t> itemsInScope(std::string_view name, std::size_t at) const;
    /// The same, in any module of the file.
    std::vector<std::size_t> itemsNamed(std::string_view name) const;
    /// Whether it has `mod name { ... }`.
    bool declaresModule(std::string_view name) const;
    /// `at` is an item's keyword, or a field's name.
    Attributes attributesOf(std::size_t at) const;
    /// The text of some tokens.
    std::string spell(std::size_t begin, std::size_t end) const;

private:
    struct Item {
        std::size_t keyword = 0;
        /// The braces around it.
        std::size_t open = 0;
        std::size_t close = 0;
    };

    std::size_t readImport(std::size_t at, RustPath prefix);
    void readAttribute(std::size_t open, Attributes& attributes) const;

    std::vector<Item> items_;
};

/// Reads an integer literal such as `0x10_usize`.
std::optional<std::uint64_t> rustInteger(std::string_view literal);

} // namespace glslayout
