#pragma once

#include <QString>

namespace partscope {

/// Puts the sample part on disk, where a project can refer to it, and returns its path.
QString samplePath(const QString& name = "bearing-block.step");

} // namespace partscope
