#pragma once

#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <string>
#include <string_view>

namespace glslayout {

void vappend(std::string& text, fmt::string_view pattern, fmt::format_args arguments);

/// Formats onto the end of `text`. This and `format` keep fmt's heavy headers in one source file.
template <typename... Arguments>
void append(std::string& text, fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
#if FMT_VERSION >= 100000
    vappend(text, pattern.get(), fmt::make_format_args(arguments...));
#else
    vappend(text, pattern, fmt::make_format_args(arguments...));
#endif
}

/// An object rather than a function, so that a `std::string` argument does not bring in `std::format`.
inline constexpr auto format = []<typename... Arguments>(fmt::format_string<const Arguments&...> pattern,
                                                         const Arguments&... arguments) {
    std::string text;
    append(text, pattern, arguments...);
    return text;
};

} // namespace glslayout
