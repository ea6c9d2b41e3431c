#pragma once

#include "geometry/progress.h"
#include "io/import/import_result.h"

namespace partscope {

/// What a worker is asked to do.
struct ImportJob {
    /// Absolute, and of a regular file.
    QString path;
    QString format;
    Progress progress;
    /// Declares more input than the file itself, unpacked or in other files, which earns more memory and time.
    std::function<void(std::uint64_t bytes)> addInput;
    Drafted drafted;
};

/// The `main` of a worker, whose arguments are PATH FORMAT [drafts]. Sends the parent the progress of `import`, and
/// its result or the cause that it throws.
int runWorker(int argc, char** argv, const std::function<ImportResult(const ImportJob&)>& import);

} // namespace partscope
