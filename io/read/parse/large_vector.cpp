#include "io/read/parse/large_vector.h"

#include "geometry/parallel.h"
#include "platform/memory.h"

#include <memory>

namespace partscope {

void preparePages(void* memory, std::size_t bytes) {
    // A whole number of pages on every system.
    constexpr std::size_t step = 1 << 20;
    if (!std::align(step, step, memory, bytes)) {
        return;
    }
    forEachBlock(bytes - bytes % step, step, {}, [&](std::size_t begin, std::size_t end) {
        platform::providePages({static_cast<std::byte*>(memory) + begin, end - begin});
    });
}

} // namespace partscope
