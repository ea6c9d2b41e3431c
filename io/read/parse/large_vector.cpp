#include "io/read/parse/large_vector.h"

#include "geometry/parallel.h"

#include <sys/mman.h>

#include <memory>

namespace partscope {

void preparePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    // A whole number of pages on every system.
    constexpr std::size_t step = 1 << 20;
    if (!std::align(step, step, memory, bytes)) {
        return;
    }
    // Where this fails, the pages come when first written. Huge pages measured twice as slow in a virtual machine.
    forEachBlock(bytes - bytes % step, step, {}, [&](std::size_t begin, std::size_t end) {
        madvise(static_cast<char*>(memory) + begin, end - begin, MADV_POPULATE_WRITE);
    });
#endif
}

} // namespace partscope
