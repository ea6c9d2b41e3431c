#include "io/replace_file.h"

#include "io/file_error.h"

#include <QSaveFile>

namespace partscope {

void replaceFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // In Qt 6.4, commit() does not notice that writing out its own buffer failed.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit()) {
        throw FileError(path, file.errorString());
    }
}

} // namespace partscope
