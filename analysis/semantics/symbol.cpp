#include "analysis/semantics/symbol.hpp"

#include <algorithm>

namespace glslayout {

const Member* Record::findMember(std::string_view memberName) const {
    const auto found = std::ranges::find(members, memberName, &Member::name);
    return found == members.end() ? nullptr : &*found;
}

std::string_view nameOf(Packing packing) {
    static constexpr auto names = std::to_array<std::string_view>({"std140", "std430", "scalar", "shared", "packed"});
    return names[static_cast<std::size_t>(packing)];
}

std::string_view nameOf(RecordKind kind) {
    static constexpr auto names =
        std::to_array<std::string_view>({"struct", "uniform", "buffer", "push_constant", "buffer_reference",
                                         "shader_record", "shared", "heap", "block"});
    return names[static_cast<std::size_t>(kind)];
}

} // namespace glslayout
