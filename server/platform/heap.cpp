#include "server/platform/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace glslayout {

#ifdef __GLIBC__

// NOLINTBEGIN(concurrency-mt-unsafe): there is only one thread yet
void tuneHeapForEditing() {
    constexpr int mebibyte = 1 << 20;
    // Page faults cost more than the analysis does, so freed memory is kept for the next edit, in one heap for all
    // threads.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 128 * mebibyte);

    // For the same reason, the part of the heap that a large shader needs is backed by huge pages.
    constexpr std::size_t hugePage = std::size_t{2} * mebibyte;
    constexpr std::size_t reserved = std::size_t{96} * mebibyte;
    if (void* reserve = std::aligned_alloc(hugePage, reserved)) {
        madvise(reserve, reserved, MADV_HUGEPAGE);
        std::free(reserve);
    }
}
// NOLINTEND(concurrency-mt-unsafe)

void releaseFreeMemory() {
    malloc_trim(0);
}

#else

void tuneHeapForEditing() {}
void releaseFreeMemory() {}

#endif

} // namespace glslayout
