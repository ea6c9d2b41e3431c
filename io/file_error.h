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

} // namespace partscope
