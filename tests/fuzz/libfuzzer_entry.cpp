#include "tests/fuzz/targets.hpp"

#include <cstdint>

#ifdef GLSLAYOUT_FUZZ_TARGET
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    glslayout::test::GLSLAYOUT_FUZZ_TARGET({data, size});
    return 0;
}
#endif
