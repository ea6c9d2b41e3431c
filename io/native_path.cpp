#include "io/native_path.h"

#include <QDir>

namespace partscope {

QString textOfPath(const std::filesystem::path& path) {
    const QByteArray bytes = QByteArray::fromStdString(path.string());
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QStringList names;
    for (const QByteArray& name : bytes.split('/')) {
        names << QString::fromUtf8(name.isValidUtf8() ? name : name.toPercentEncoding(" !#$&'()+,;=@[]", {}, '%'));
    }
    return names.join('/');
}

std::filesystem::path nativePathOf(const QString& path) {
    if (!path.contains('%') || QFileInfo::exists(path)) {
        return QFileInfo(path).filesystemFilePath();
    }
    QByteArrayList names = path.toUtf8().split('/');
    for (QByteArray& name : names) {
        const QByteArray decoded = QByteArray::fromPercentEncoding(name);
        name = decoded.isValidUtf8() ? name : decoded;
    }
    return names.join('/').toStdString();
}

ReachablePath::ReachablePath(const QString& path) : given_(path), reachable_(path) {
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::absolute(nativePathOf(path), ignored);
    if (QByteArray::fromStdString(file.string()).isValidUtf8()) {
        return;
    }
    links_.emplace();
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path(), ignored)) {
        std::filesystem::create_symlink(entry.path(),
                                        links_->filePath(textOfPath(entry.path().filename())).toStdString(), ignored);
    }
    reachable_ = links_->filePath(textOfPath(file.filename()));
}

QString ReachablePath::lasting(const QString& neighbour) const {
    return links_ ? QFileInfo(given_).dir().filePath(QDir(links_->path()).relativeFilePath(neighbour)) : neighbour;
}

} // namespace partscope
