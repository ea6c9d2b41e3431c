#pragma once

#include "geometry/progress.h"

#include <QCryptographicHash>
#include <QString>

namespace partscope {

/// A cryptographic hash of a file's content; empty if it is not a regular file that can be read.
QByteArray fileDigest(const QString& path, const Progress& progress = {},
                      QCryptographicHash::Algorithm algorithm = QCryptographicHash::Blake2b_256);

} // namespace partscope
