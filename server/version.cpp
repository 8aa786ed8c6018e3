#include "server/version.hpp"

namespace glslayout {

std::string_view version() {
    return GLSLAYOUT_VERSION;
}

} // namespace glslayout
