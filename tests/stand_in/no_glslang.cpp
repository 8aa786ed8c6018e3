// Takes glslang's place in the tests of a build that has none, and skips each test that calls it.

#include "analysis/glslang/compiler.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout {

CompileResult compile(const CompileJob& /*job*/) {
    needsGlslang();
    return {};
}

std::string glslangVersion() {
    needsGlslang();
    return {};
}

} // namespace glslayout
