#pragma once

#include "geometry/progress.h"

#include <QString>

namespace partscope {

/// The file's SHA-256, in hexadecimal. Empty if it cannot be read.
QString checksumOf(const QString& path, const Progress& progress = {});

} // namespace partscope
