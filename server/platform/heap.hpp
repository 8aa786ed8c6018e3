#pragma once

namespace glslayout {

/// Fits the allocator to a server that builds and drops a few megabytes on each edit. Call it before any thread starts.
void tuneHeapForEditing();

/// Hands the memory that is not in use back to the system.
void releaseFreeMemory();

} // namespace glslayout
