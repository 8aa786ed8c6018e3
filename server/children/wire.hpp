#pragma once

// What the server and its child send each other: a job, then its result, each as a header and a body. Both run on
// one machine, so numbers keep its byte order and texts are copied as they are.

#include "analysis/compilation/job.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace glslayout::wire {

constexpr std::size_t headerSize = 8;

/// The child's option that caps its memory, in bytes, and the status that it exits with on passing the cap.
/// On Windows, `abort` exits with 3.
constexpr std::string_view memoryLimitOption = "--memory-limit";
constexpr int outOfMemoryStatus = 4;

/// A whole frame: header and body.
std::string encode(const CompileJob& job);
std::string encode(const CompileResult& result);

/// These give nothing for bytes that `encode` did not write.
std::optional<std::size_t> decodeBodySize(std::string_view header);
std::optional<CompileJob> decodeJob(std::string_view body);
std::optional<CompileResult> decodeResult(std::string_view body);

} // namespace glslayout::wire
