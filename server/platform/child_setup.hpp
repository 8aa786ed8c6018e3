#pragma once

#include <cstddef>
#include <cstdio>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define GLSLAYOUT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define GLSLAYOUT_SANITIZED
#endif
#endif

namespace glslayout {

/// On POSIX the limit is on addresses, of which sanitizers reserve terabytes.
#ifdef GLSLAYOUT_SANITIZED
constexpr bool canLimitMemory = false;
#else
constexpr bool canLimitMemory = true;
#endif

/// Called by a program that `ChildProcess` started, first thing. It then reads its input unchanged, holds none of
/// its parent's files, gives way to it for the processor, takes at most `memoryLimit` bytes, crashes with no core dump
/// or dialog, and exits even from an endless loop once the parent has gone.
void setUpChildProcess(std::size_t memoryLimit);

/// A stream to where standard output has led so far. Whatever else is printed there from now on is lost. Null on
/// failure.
std::FILE* takeStandardOutput();

} // namespace glslayout
