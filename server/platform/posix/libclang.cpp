#include "server/platform/libclang.hpp"

namespace glslayout {

// The program would not have started without it.
bool loadLibclang() {
    return true;
}

std::string_view howToGetLibclang() {
    return "install the release of libclang that glslayout was built with, such as Debian 12's package libclang1-14";
}

} // namespace glslayout
