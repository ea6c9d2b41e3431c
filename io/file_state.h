#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

FileStamp stampOf(const QString& path);

/// Whether some program has the file open for writing. False where the system cannot tell.
bool isBeingWritten(const QString& path);

/// The model file `step` places after `path` in its folder, in natural order and wrapping round; `path` if alone.
QString neighbouringModel(const QString& path, int step);

/// The SHA-256, in hexadecimal, of the file that was read with this stamp. Empty if it has changed or cannot be read.
QString checksumAsRead(const QString& path, const FileStamp& stamp, const Progress& progress = {});

} // namespace partscope
