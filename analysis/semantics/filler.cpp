#include "analysis/semantics/filler.hpp"

#include "analysis/support/text.hpp"

namespace glslayout {

bool isFillerName(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    name = name.substr(0, name.find_last_not_of("0123456789_") + 1);
    return std::ranges::any_of(std::initializer_list<std::string_view>{"pad", "padding", "reserved", "unused"},
                               [&](std::string_view word) { return equalsIgnoringCase(name, word); });
}

} // namespace glslayout
