#pragma once

#include <QByteArray>
#include <QString>

namespace partscope {

/// The JSON of a glTF or GLB file; empty if it cannot be read.
QByteArray gltfJson(const QString& path);

} // namespace partscope
