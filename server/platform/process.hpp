#pragma once

#include <cstdint>

namespace glslayout {

bool isProcessAlive(std::int32_t processId);

/// Makes a write to a reader that has gone fail, where it would otherwise end this process.
void ignoreBrokenPipes();

} // namespace glslayout
