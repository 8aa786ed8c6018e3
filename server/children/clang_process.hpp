#pragma once

#include "server/children/child.hpp"
#include "server/children/clang_wire.hpp"

namespace glslayout {

/// False in a build without libclang. Its users are then told `noLibclangNotice`, once.
bool hasLibclang();
constexpr std::string_view noLibclangNotice = "this build has no libclang, so it does not check C and C++ structs";

ChildProgram clangProgram();
/// Real headers take far more time and memory than a shader.
ChildOptions clangOptions();

} // namespace glslayout
