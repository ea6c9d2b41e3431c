#include "io/import/assimp/model_bytes.h"

#include "io/common/messages.h"
#include "io/import/assimp/plain_gltf.h"

#include <QFile>
#include <QTextStream>
#include <QtEndian>

namespace partscope {
namespace {

// Places in a GLB file.
constexpr int versionAt = 4;
constexpr int lengthAt = 8;
constexpr int jsonLengthAt = 12;
constexpr int jsonAt = 20;
constexpr int chunkHeader = 8;

QByteArray glbOf(QByteArray json, const QByteArray& otherChunks) {
    json.append(-json.size() & 3, ' ');
    QByteArray bytes = "glTF" + QByteArray(12, 0) + "JSON" + json + otherChunks;
    qToLittleEndian(quint32{2}, bytes.data() + versionAt);
    qToLittleEndian(static_cast<quint32>(bytes.size()), bytes.data() + lengthAt);
    qToLittleEndian(static_cast<quint32>(json.size()), bytes.data() + jsonLengthAt);
    return bytes;
}

/// Some writers do not pad the JSON chunk to four bytes, as the specification asks and Assimp assumes.
std::optional<QByteArray> alignedGlb(QFile& file) {
    const QByteArray header = file.peek(jsonAt);
    const auto number = [&](int at) { return qFromLittleEndian<quint32>(header.constData() + at); };
    if (header.size() < jsonAt || (header.startsWith("glTF") && number(lengthAt) > file.size())) {
        throw problems::cutShort();
    }
    const quint32 padding = -number(jsonLengthAt) % 4;
    const qint64 jsonEnd = qint64{jsonAt} + number(jsonLengthAt);
    if (number(versionAt) != 2 || padding == 0 || jsonEnd > file.size()) {
        return std::nullopt;
    }
    const QByteArray bytes = file.readAll();
    // Others pad it, but leave the padding out of its length.
    if (bytes.mid(jsonEnd + 4, 3) != "BIN") {
        return std::nullopt;
    }
    return glbOf(bytes.sliced(jsonAt, jsonEnd - jsonAt), bytes.sliced(jsonEnd));
}

} // namespace

std::optional<QByteArray> normalisedBytes(const QString& path, const QString& format,
                                          const CompanionReader& companions) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(systemError(file.errorString()));
    }
    if (format == "glb") {
        const std::optional<QByteArray> aligned = alignedGlb(file);
        QByteArray all = aligned.value_or(QByteArray());
        const auto afterJson = [&] {
            if (all.isEmpty() && file.seek(0)) {
                all = file.readAll();
            }
            return all.mid(qint64{jsonAt} + qFromLittleEndian<quint32>(all.constData() + jsonLengthAt));
        };
        const auto plain = plainGltf(
            gltfJson(path), [&] { return afterJson().mid(chunkHeader); }, companions);
        return plain ? glbOf(*plain, afterJson()) : aligned;
    }
    if (format == "gltf") {
        const QByteArray json = gltfJson(path);
        return plainGltf(
                   json, [] { return QByteArray(); }, companions)
            .value_or(json);
    }
    if (QStringList{"dae", "ac", "ac3d", "acc", "ase", "ask", "x3d", "irr", "irrmesh"}.contains(format)) {
        return QTextStream(&file).readAll().toUtf8();
    }
    return std::nullopt;
}

QByteArray gltfJson(const QString& path) {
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
    return file.read(std::min<qint64>(qFromLittleEndian<quint32>(header.constData() + jsonLengthAt), file.size()));
}

} // namespace partscope
