#include "io/import/file_digest.h"

#include <QFile>
#include <QFileInfo>

namespace partscope {

QByteArray fileDigest(const QString& path, const Progress& progress, QCryptographicHash::Algorithm algorithm) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash hash(algorithm);
    constexpr qint64 blockSize = 1 << 20;
    for (QByteArray block = file.read(blockSize); !block.isEmpty(); block = file.read(blockSize)) {
        progress.report(static_cast<double>(file.pos()) / static_cast<double>(std::max(file.pos(), file.size())));
        hash.addData(block);
    }
    return file.error() == QFileDevice::NoError ? hash.result() : QByteArray();
}

} // namespace partscope
