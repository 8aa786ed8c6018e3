#include "server/children/compiler_process.hpp"

namespace glslayout {

bool hasGlslang() {
    return GLSLAYOUT_HAS_GLSLANG != 0;
}

ChildProgram glslangProgram() {
    return {.name = "glslang", .executable = "glslayout-compiler", .isBuilt = hasGlslang()};
}

CompileOutcome CompilerProcess::compile(const CompileJob& job) {
    return run<CompileResult>(job);
}

} // namespace glslayout
