#include "server/children/clang_process.hpp"

#include "server/platform/libclang.hpp"

namespace glslayout {

bool hasLibclang() {
    return GLSLAYOUT_HAS_LIBCLANG != 0;
}

ChildProgram clangProgram() {
    return {
        .name = "libclang", .executable = "glslayout-clang", .isBuilt = hasLibclang(), .remedy = howToGetLibclang()};
}

ChildOptions clangOptions() {
    return {.timeLimit = std::chrono::seconds(30), .memoryLimitMiB = 3072};
}

} // namespace glslayout
