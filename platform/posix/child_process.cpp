#include "platform/child_process.h"

#include <QProcess>

#include <csignal>
#include <cstdlib>

#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace partscope::platform {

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

} // namespace partscope::platform
