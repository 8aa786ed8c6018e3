#pragma once

#include "analysis/compilation/job.hpp"
#include "analysis/rules/finding.hpp"
#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The rule name of glslang's own messages.
constexpr std::string_view compilerRule = "glslang";

/// Whether the user has set that rule to `off`.
bool isCompilerOff(const Unit& unit);

/// The token that one of glslang's messages is about.
Location locateMessage(const Unit& unit, const CompileMessage& message);

/// glslang's messages for a job made from `unit`, each on the token that it is about.
/// One fault gives one diagnostic, so those that repeat one of `ruleFindings` are left out.
std::vector<Finding> compileFindings(const Unit& unit, const CompileResult& result,
                                     std::span<const Finding> ruleFindings);

/// Says that glslang gave no result for a file, and why.
Finding notCompiled(const SourceFile& file, std::string_view cause);

} // namespace glslayout
