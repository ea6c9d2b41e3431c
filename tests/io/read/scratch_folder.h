#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <string>

namespace partscope {

/// A folder for one test's files.
class ScratchFolder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return folder_.filePath(name); }

    /// Returns the file's path.
    QString write(const QString& name, const std::string& content) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        // Overwriting would make some file systems wait for the disk.
        QFile::remove(path(name));
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0) {
            throw std::runtime_error(file.errorString().toStdString());
        }
        return path(name);
    }

    [[nodiscard]] std::string content(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

private:
    QTemporaryDir folder_;
};

} // namespace partscope
