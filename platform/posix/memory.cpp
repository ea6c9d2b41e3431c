#include "platform/memory.h"

#include <algorithm>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace partscope::platform {

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void providePages([[maybe_unused]] std::span<std::byte> pages) {
#ifdef MADV_POPULATE_WRITE
    // Huge pages measured twice as slow in a virtual machine.
    madvise(pages.data(), pages.size(), MADV_POPULATE_WRITE);
#endif
}

void limitMemory([[maybe_unused]] std::uint64_t bytes) {
// A sanitizer's shadow memory alone is past any limit.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    // Unlike RLIMIT_AS, this leaves out the address space that malloc only reserves for each thread.
    rlimit limit{};
    if (getrlimit(RLIMIT_DATA, &limit) == 0) {
        limit.rlim_cur = std::min<std::uint64_t>({bytes, installed / 8 * 7, limit.rlim_max});
        setrlimit(RLIMIT_DATA, &limit);
    }
#endif
}

} // namespace partscope::platform
