#include "io/read/parse/large_vector.h"

#include "geometry/parallel.h"

#include <sys/mman.h>

#include <memory>

namespace partscope {

void preparePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
    constexpr std::size_t hugePage = 2 << 20;
    if (!std::align(hugePage, hugePage, memory, bytes)) {
        return;
    }
    bytes -= bytes % hugePage;
    // Both calls are only advice: where they fail, the pages come when first written.
    madvise(memory, bytes, MADV_HUGEPAGE);
    forEachBlock(bytes, 4 * hugePage, {}, [&](std::size_t begin, std::size_t end) {
        madvise(static_cast<char*>(memory) + begin, end - begin, MADV_POPULATE_WRITE);
    });
#endif
}

} // namespace partscope
