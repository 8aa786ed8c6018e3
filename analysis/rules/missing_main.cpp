#include "analysis/rules/missing_main.hpp"

#include "analysis/rules/check.hpp"

namespace glslayout {

extern const Rule missingMain{
    .name = "missing-main",
    .severity = Severity::Information,
    .summary = "A file is meant as a stage and nothing includes it, but it has no `main`.",
    .explanation =
        R"(No compiler makes a shader of such a file, so `glslayout check` counts it as not compiled and fails. The usual causes
are a misspelt name, and a `main` under an `#if` whose macro the build defines. OpenGL can link one stage from several
files: turn the rule off for those that only supply functions.)",
    .wrong = R"(// sky.frag
void mian() {})",
    .right = R"(// sky.frag
void main() {})",
    .check = nullptr,
};

void reportMissingMain(const Unit& unit, std::vector<Finding>& findings) {
    const SourceFile& file = unit.stream.root();
    admit(unit, missingMain,
          {.location = {&file, file.tokens().empty() ? Span() : file.spanOf(file.tokens().back())},
           .message = "not compiled: the file ends without a `main`, and nothing includes it",
           .unchecked = Unchecked::WhatFollows},
          findings);
}

} // namespace glslayout
