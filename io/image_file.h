#pragma once

#include <QImage>

namespace partscope {

/// Throws a `FileError` unless the path's extension is that of an image format that can be written.
void requireImagePath(const QString& path);

/// In the format of the path's extension, whole or not at all. Throws `FileError`.
void writeImage(const QImage& image, const QString& path);

} // namespace partscope
