#pragma once

#include <QDir>
#include <QStandardPaths>

namespace partscope {

/// A folder among the user's data for this program. It may not exist yet.
inline QDir dataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/partscope/" + name;
}

} // namespace partscope
