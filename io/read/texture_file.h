#pragma once

#include "geometry/mesh.h"

#include <QByteArray>
#include <QString>

namespace partscope {

/// A material with no colour, which shows all of `texture`, alpha included.
Material materialShowing(Texture texture);

/// The same for the picture in an image file's bytes, scaled down to at most 8192 pixels a side. The material has no
/// texture if they cannot be decoded.
Material decodeTexture(const QByteArray& bytes);

/// Like `decodeTexture`, for a file.
Material readTexture(const QString& path);

} // namespace partscope
