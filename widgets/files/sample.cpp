#include "widgets/files/sample.h"

#include <QDir>
#include <QStandardPaths>

namespace partscope {

QString samplePath() {
    const QString name = "bearing-block.step";
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples");
    // If this fails, opening the file says so.
    folder.mkpath(".");
    QFile::copy(":/samples/" + name, folder.filePath(name));
    return folder.filePath(name);
}

} // namespace partscope
