#pragma once

#include <QDateTime>
#include <QStringList>

namespace partscope {

/// Differs after a file has been written, replaced or removed.
struct FileStamp {
    /// -1 if there is no such file.
    qint64 size = -1;
    QDateTime modified;
    QDateTime metadataChanged;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const QString& path);

/// Whether some program has the file open for writing. False where the system cannot tell.
bool isBeingWritten(const QString& path);

/// The model file `step` places after `path` in its folder, in natural order and wrapping round; `path` if alone.
QString neighbouringModel(const QString& path, int step);

} // namespace partscope
