#pragma once

#include <QDir>

namespace partscope {

/// A folder among the user's data for this program. It may not exist yet.
QDir dataFolder(const QString& name);
/// Puts the sample part on disk, where a project can refer to it, and returns its path.
QString samplePath(const QString& name = "bearing-block.step");

} // namespace partscope
