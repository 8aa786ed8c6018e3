#define FMT_HEADER_ONLY
#include "analysis/support/format.hpp"

#include <fmt/format.h>

#include <iterator>

namespace glslayout {

void vappend(std::string& text, fmt::string_view pattern, fmt::format_args arguments) {
    fmt::vformat_to(std::back_inserter(text), pattern, arguments);
}

} // namespace glslayout
