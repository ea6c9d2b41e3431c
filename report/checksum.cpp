#include "report/checksum.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace partscope {

QString checksumOf(const QString& path, const Progress& progress) {
    QFile file(path);
    // A device or a pipe may never end.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();) {
        progress.throwIfCancelled();
        hash.addData(block);
    }
    return file.error() == QFile::NoError ? QString::fromLatin1(hash.result().toHex()) : QString();
}

} // namespace partscope
