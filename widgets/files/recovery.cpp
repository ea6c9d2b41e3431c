#include "widgets/files/recovery.h"

#include "io/file_error.h"
#include "widgets/files/user_data.h"

#include <QUuid>

namespace partscope {
namespace {

QDir folder() {
    return dataFolder("recovery");
}

} // namespace

Recovery::Recovery()
    : path_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".partscope")), lock_(path_ + ".lock") {
    writer_.setMaxThreadCount(1);
}

Recovery::~Recovery() {
    clear();
    writer_.waitForDone();
}

void Recovery::keep(const Project& project) {
    writer_.start([this, project] {
        folder().mkpath(".");
        QFile::setPermissions(folder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        try {
            if (lock_.isLocked() || lock_.tryLock()) {
                writeProject(project, path_);
            }
        } catch (const FileError& error) {
            qWarning("%s", qUtf8Printable(error.message()));
        }
    });
}

void Recovery::clear() {
    writer_.start([this] { QFile::remove(path_); });
}

std::optional<Project> Recovery::claimAbandoned() {
    claim_.reset();
    for (const QFileInfo& file : folder().entryInfoList({"*.partscope"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(file.filePath() + ".lock");
        // However old the lock is, it holds while its process lives.
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) {
            continue;
        }
        try {
            Project project = readProject(file.filePath());
            if (QFileInfo(project.recoveredFrom).lastModified() > file.lastModified()) {
                project.recoveredFrom.clear();
            }
            claimedPath_ = file.filePath();
            claim_ = std::move(lock);
            return project;
        } catch (const FileError& error) {
            // It may be a newer version's, so it stays.
            qWarning("%s", qUtf8Printable(error.message()));
        }
    }
    return std::nullopt;
}

void Recovery::discardClaimed() {
    writer_.waitForDone();
    QFile::remove(claimedPath_);
    claim_.reset();
}

} // namespace partscope
