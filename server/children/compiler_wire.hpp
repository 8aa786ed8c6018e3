#pragma once

#include "analysis/compilation/job.hpp"
#include "server/children/wire.hpp"

namespace glslayout::wire {

template <>
inline constexpr int fieldCount<Target> = 4;
template <>
inline constexpr int fieldCount<CompileFile> = 2;
template <>
inline constexpr int fieldCount<CompileInclude> = 4;
template <>
inline constexpr int fieldCount<GlslVersion> = 2;
template <>
inline constexpr int fieldCount<CompilerFlags> = 6;
template <>
inline constexpr int fieldCount<CompileJob> = 7;
template <>
inline constexpr int fieldCount<CompileMessage> = 6;
template <>
inline constexpr int fieldCount<CompileResult> = 3;

} // namespace glslayout::wire
