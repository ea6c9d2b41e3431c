#include "io/file_state.h"

#include "io/import/file_digest.h"
#include "io/native_path.h"
#include "io/read_model.h"
#include "platform/files.h"

#include <QCollator>
#include <QDir>

namespace partscope {

FileStamp stampOf(const QString& path) {
    const ReachablePath reachable(path);
    const QFileInfo file(reachable.path());
    return file.isFile() ? FileStamp{file.size(), file.lastModified(), file.metadataChangeTime()} : FileStamp();
}

bool isBeingWritten(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && platform::hasWriter(file.handle());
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

QString checksumAsRead(const QString& path, const FileStamp& stamp, const Progress& progress) {
    if (stampOf(path) != stamp) {
        return {};
    }
    const QByteArray digest = fileDigest(ReachablePath(path).path(), progress, QCryptographicHash::Sha256);
    return stampOf(path) == stamp ? QString::fromLatin1(digest.toHex()) : QString();
}

} // namespace partscope
