#include "widgets/files/user_data.h"

#include <QStandardPaths>

namespace partscope {

QDir dataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/partscope/" + name;
}

QString samplePath(const QString& name) {
    const QDir folder = dataFolder("samples");
    // If this fails, opening the file says so.
    folder.mkpath(".");
    QFile::copy(":/samples/" + name, folder.filePath(name));
    return folder.filePath(name);
}

} // namespace partscope
