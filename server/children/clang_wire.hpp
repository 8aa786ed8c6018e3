#pragma once

#include "analysis/twins/clang_job.hpp"
#include "server/children/wire.hpp"

namespace glslayout::wire {

template <>
inline constexpr int fieldCount<HostText> = 2;
template <>
inline constexpr int fieldCount<ClangJob> = 8;
template <>
inline constexpr int fieldCount<ClangField> = 5;
template <>
inline constexpr int fieldCount<ClangType> = 7;
template <>
inline constexpr int fieldCount<ClangStruct> = 3;
template <>
inline constexpr int fieldCount<ClangResult> = 3;

} // namespace glslayout::wire
