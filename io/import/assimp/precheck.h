#pragma once

#include "geometry/diagnostic.h"

#include <QString>

namespace partscope {

/// Looks for what Assimp would misread in silence or follow for ever: glTF extensions that change the geometry,
/// DXF blocks and solids, and COLLADA nodes that contain themselves. Returns warnings, or throws a `FileError`.
Diagnostics precheck(const QString& path, const QString& format);

} // namespace partscope
