#include "io/import/stream/posix_process.h"

#include <QProcess>

#include <algorithm>
#include <csignal>

#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace partscope::posix {

void confine(QProcess& child) {
    child.setStandardInputFile(QProcess::nullDevice());
    child.setStandardErrorFile(QProcess::nullDevice());
    child.setChildProcessModifier([parent = getpid()] {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);
        // The parent may have died before the request above.
        if (getppid() != parent || dup2(STDOUT_FILENO, streamDescriptor) < 0 ||
            dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
            _exit(EXIT_FAILURE);
        }
    });
}

void limitMemory([[maybe_unused]] std::uint64_t bytes) {
// AddressSanitizer's shadow memory alone is past any limit.
#ifndef __SANITIZE_ADDRESS__
    const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    // Unlike RLIMIT_AS, this leaves out the address space that malloc only reserves for each thread.
    rlimit limit{};
    if (getrlimit(RLIMIT_DATA, &limit) == 0) {
        limit.rlim_cur = std::min<std::uint64_t>({bytes, installed / 8 * 7, limit.rlim_max});
        setrlimit(RLIMIT_DATA, &limit);
    }
#endif
}

} // namespace partscope::posix
