#pragma once

#include "server/children/child.hpp"
#include "server/children/compiler_wire.hpp"

namespace glslayout {

/// False in a build without glslang. Its users are then told `noGlslangNotice`, once.
bool hasGlslang();
constexpr std::string_view noGlslangNotice = "this build has no glslang, so it reports no compile errors";

ChildProgram glslangProgram();

using CompileFailure = ChildFailure;
using CompileOutcome = ChildOutcome<CompileResult>;

/// glslang in a child process of its own, for callers that can block.
class CompilerProcess : public Child {
public:
    explicit CompilerProcess(ChildOptions options = {}) : Child(glslangProgram(), std::move(options)) {}

    CompileOutcome compile(const CompileJob& job);
};

} // namespace glslayout
