#pragma once

#include <QByteArray>
#include <QString>

namespace partscope {

/// Gives the file this content whole, or leaves it as it was and throws a `FileError` that names it.
void replaceFile(const QString& path, const QByteArray& content);

} // namespace partscope
