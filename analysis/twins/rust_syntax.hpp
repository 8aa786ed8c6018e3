#pragma once

// The few shapes of Rust that both the sketch and the layout of a struct need.

#include "analysis/twins/host_tokens.hpp"

namespace glslayout {

/// Indices of tokens.
struct RustField {
    /// Its first attribute, or else `pub`, or else its name.
    std::size_t start = 0;
    /// A tuple struct's field has none, and this is then `type`.
    std::size_t name = 0;
    std::size_t type = 0;
    /// The comma or bracket behind it.
    std::size_t end = 0;
};

/// Whether the word declares a type or a constant.
bool isRustItemKeyword(std::string_view word);
/// `type` for `r#type`.
std::string_view rustName(const HostToken& word);
/// The index behind the `<...>` that starts at `at`, or `at` if none does.
std::size_t skipRustGenerics(const HostTokens& tokens, std::size_t at);
/// The fields in the braces or parentheses that open at `open`.
std::vector<RustField> rustFields(const HostTokens& tokens, std::size_t open);

} // namespace glslayout
