#pragma once

#include "geometry/mesh.h"

#include <QByteArray>
#include <QString>

namespace partscope {

/// The picture in an image file's bytes, scaled down to at most 8192 pixels a side. Null if it cannot be decoded.
std::shared_ptr<const Texture> decodeTexture(const QByteArray& bytes);

/// Like `decodeTexture`, for a file.
std::shared_ptr<const Texture> readTexture(const QString& path);

bool hasAlpha(const Texture& texture);

} // namespace partscope
