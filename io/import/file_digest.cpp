#include "io/import/file_digest.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace partscope {

QByteArray fileDigest(const QString& path, const Progress& progress) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    constexpr qint64 blockSize = 1 << 20;
    for (QByteArray block = file.read(blockSize); !block.isEmpty(); block = file.read(blockSize)) {
        progress.throwIfCancelled();
        hash.addData(block);
    }
    return file.error() == QFileDevice::NoError ? hash.result() : QByteArray();
}

} // namespace partscope
