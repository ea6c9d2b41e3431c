#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace partscope {

/// glibc keeps freed memory that lies between blocks still in use, which after a large model is hundreds of megabytes.
inline void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace partscope
