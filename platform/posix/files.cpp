#include "platform/files.h"

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace partscope::platform {

std::ptrdiff_t readAt(int descriptor, std::uint64_t offset, std::span<char> bytes) {
    ssize_t count = 0;
    do {
        count = pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    } while (count < 0 && errno == EINTR);
    return count;
}

bool hasWriter([[maybe_unused]] int descriptor) {
#ifdef __linux__
    // A read lease is refused while there is a writer. One that arrives meanwhile raises a signal: make it harmless.
    return fcntl(descriptor, F_SETSIG, SIGURG) == 0 && fcntl(descriptor, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
#else
    return false;
#endif
}

} // namespace partscope::platform
