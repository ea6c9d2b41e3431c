#pragma once

#include <QString>

#include <stdexcept>

namespace partscope {

/// A reason, for the user, why a file cannot be read or written.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// Names the file before the cause.
    FileError(const QString& path, const QString& cause) : FileError(path + ": " + cause) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// The result of `work`, which throws a `FileError` with the cause alone; the one that comes out names `path`.
template <typename Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

} // namespace partscope
