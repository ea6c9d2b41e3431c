#pragma once

#include "io/import/assimp/gltf_data.h"

#include <optional>

namespace partscope {

/// The JSON of the same scene without what Assimp misreads or refuses: meshopt compression, integer attributes,
/// instancing, default morph weights and skins. None if it has none of them. `binary` is the second chunk of a GLB
/// file.
std::optional<QByteArray> plainGltf(const QByteArray& json, const std::function<QByteArray()>& binary,
                                    const CompanionReader& companions);

} // namespace partscope
