#include "widgets/files/sample.h"

#include "widgets/files/data_folder.h"

namespace partscope {

QString samplePath(const QString& name) {
    const QDir folder = dataFolder("samples");
    // If this fails, opening the file says so.
    folder.mkpath(".");
    QFile::copy(":/samples/" + name, folder.filePath(name));
    return folder.filePath(name);
}

} // namespace partscope
