#include "io/file_state.h"

#include "io/read_model.h"

#include <QCollator>
#include <QDir>

#ifdef __linux__
#include <csignal>
#include <fcntl.h>
#endif

namespace partscope {

FileStamp stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? FileStamp{file.size(), file.lastModified(), file.metadataChangeTime()} : FileStamp();
}

bool isBeingWritten([[maybe_unused]] const QString& path) {
#ifdef __linux__
    // A read lease is refused while there is a writer. One that arrives meanwhile raises a signal: make it a harmless
    // one.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_SETSIG, SIGURG) == 0 &&
           fcntl(file.handle(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
#else
    return false;
#endif
}

QString neighbouringModel(const QString& path, int step) {
    const QFileInfo file(path);
    const QStringList extensions = modelExtensions();
    QStringList names = file.dir().entryList(QDir::Files, QDir::NoSort);
    // Folders of models are full of text and XML files that are not models.
    names.removeIf([&](const QString& name) {
        const QString extension = QFileInfo(name).suffix().toLower();
        return name == file.fileName() || !extensions.contains(extension) || extension == "txt" || extension == "xml";
    });
    names.append(file.fileName());
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::sort(names.begin(), names.end(), natural);
    return file.dir().filePath(
        names[(names.indexOf(file.fileName()) + step % names.size() + names.size()) % names.size()]);
}

} // namespace partscope
