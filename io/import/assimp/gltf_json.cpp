#include "io/import/assimp/gltf_json.h"

#include <QFile>
#include <QTextStream>
#include <QtEndian>

namespace partscope {

QByteArray gltfJson(const QString& path) {
    constexpr int lengthAt = 12;
    constexpr int jsonAt = 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    if (file.peek(4) != "glTF") {
        return QTextStream(&file).readAll().toUtf8();
    }
    const QByteArray header = file.read(jsonAt);
    if (header.size() < jsonAt) {
        return {};
    }
    return file.read(std::min<qint64>(qFromLittleEndian<quint32>(header.constData() + lengthAt), file.size()));
}

} // namespace partscope
