#pragma once

#include "geometry/progress.h"

#include <QStringList>

namespace partscope {

/// Packs the files `names` of `folder` into a new archive at `path`. Throws a `FileError` with the cause, or
/// `Cancelled`.
void writeZip(const QString& path, const QString& folder, const QStringList& names, const Progress& progress);

} // namespace partscope
