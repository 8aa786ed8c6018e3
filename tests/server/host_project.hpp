#pragma once

#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "server/children/clang_process.hpp"
#include "server/platform/system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"

namespace glslayout::test {

inline void needLibclang() {
    if (!hasLibclang())
        SKIP("this build has no libclang");
    static const bool isMissing = isWindows && !Child(clangProgram()).describe().starts_with("glslayout-clang");
    if (isMissing)
        SKIP("this machine has no libclang");
}

/// A fragment shader with these declarations. `uses` is an expression that its `main` reads.
inline std::string fragmentShader(const std::string& declarations, const std::string& uses = "0") {
    return "#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n"
           "#extension GL_EXT_scalar_block_layout : enable\n#extension GL_GOOGLE_include_directive : enable\n" +
           declarations + "\nlayout(location = 0) out vec4 tone;\nvoid main() { tone = vec4(" + uses + "); }\n";
}

/// The lines of a command's output that have a word.
inline std::string linesWith(std::string_view word, const std::string& output) {
    std::string lines;
    forEachPart(output, '\n', [&](std::string_view line) {
        if (line.find(word) != std::string_view::npos)
            appendItem(lines, "\n", line);
    });
    return lines;
}

/// What `show` says of the host structs of a project's shaders, a sentence on each line.
inline std::string hostsOf(const Files& files) {
    const Project::Run run = Project(files).run("show .");
    INFO(run.errors);
    REQUIRE(run.status == 0);
    return linesWith("The host", run.output);
}

} // namespace glslayout::test
