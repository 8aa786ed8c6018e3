#include "server/platform/heap.hpp"

#include <cstddef>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace glslayout {

#ifdef __GLIBC__

namespace {

constexpr std::size_t mebibyte = 1 << 20;

/// Has the free end of the heap backed by huge pages, which spare most page faults, except for a stretch of it.
void adviseHugePages(std::size_t skipFrom, std::size_t skipTo) {
    constexpr std::size_t reserved = 96 * mebibyte;
    if (auto* reserve = static_cast<std::byte*>(std::aligned_alloc(2 * mebibyte, reserved))) {
        madvise(reserve, skipFrom, MADV_HUGEPAGE);
        madvise(reserve + skipTo, reserved - skipTo, MADV_HUGEPAGE);
        std::free(reserve);
    }
}

} // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): there is only one thread yet
void tuneHeapForEditing() {
    // Page faults cost more than the analysis does, so freed memory is kept for the next edit, in one heap for all
    // threads.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 128 * mebibyte);
    // Opening a shader fills the first pages. The next are used in parts, by the edits of any but a huge shader.
    adviseHugePages(6 * mebibyte, 16 * mebibyte);
}
// NOLINTEND(concurrency-mt-unsafe)

void releaseFreeMemory() {
    malloc_trim(0);
    // The advice has gone with the heap's end.
    adviseHugePages(0, 10 * mebibyte);
}

#else

void tuneHeapForEditing() {}
void releaseFreeMemory() {}

#endif

} // namespace glslayout
