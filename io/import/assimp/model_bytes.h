#pragma once

#include "io/import/assimp/gltf_data.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace partscope {

/// What Assimp should read in place of a model file that it would misread: text as UTF-8, GLB with aligned chunks,
/// plain glTF. Throws a `FileError` for a GLB file that is cut short.
std::optional<QByteArray> normalisedBytes(const QString& path, const QString& format,
                                          const CompanionReader& companions);

/// The JSON of a glTF or GLB file; empty if it cannot be read.
QByteArray gltfJson(const QString& path);

} // namespace partscope
