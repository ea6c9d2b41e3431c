#pragma once

#include <QIODevice>
#include <QStringList>

namespace partscope {

/// Throws a `FileError` for surfaces in blocks that Assimp would misplace or drop. Returns a warning about the solids
/// that it skips.
QStringList checkDxf(QIODevice& file);

} // namespace partscope
