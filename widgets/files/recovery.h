#pragma once

#include "io/project_file.h"

#include <QLockFile>
#include <QThreadPool>

namespace partscope {

/// A copy of unsaved work that outlives a crash. A lock beside it tells other windows that its owner is alive.
class Recovery {
public:
    Recovery();
    /// Ending properly leaves no copy.
    ~Recovery();

    /// These two work in the background, in the order of the calls.
    void keep(const Project& project);
    void clear();

    /// The newest copy whose owner has died. No other window is offered it until this is asked again or destroyed.
    /// It no longer belongs to its project if that has been saved since.
    std::optional<Project> claimAbandoned();
    /// Deletes the claimed copy, after any `keep` so far has been written.
    void discardClaimed();

private:
    QString path_;
    QLockFile lock_;
    QString claimedPath_;
    std::unique_ptr<QLockFile> claim_;
    QThreadPool writer_;
};

} // namespace partscope
