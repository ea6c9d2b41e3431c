#pragma once

#include "geometry/axis.h"
#include "geometry/diagnostic.h"
#include "geometry/mesh.h"
#include "geometry/progress.h"

#include <QStringList>

#include <span>

namespace partscope {

struct ExportedPart {
    QString name;
    const Mesh* mesh = nullptr;
    /// From the part's frame (`Mesh::origin` + position) to the scene, in millimetres. It may mirror.
    glm::dmat4 transform{1};
    /// Whether it encloses no solid.
    bool isOpen = false;
};

/// Writes the parts, as placed, in the format of the path's extension; the file is replaced whole or not at all.
/// `up` is the scene's, for formats that prescribe theirs.
/// Returns warnings about what the format could not hold. Throws a `FileError` that names the file, or `Cancelled`.
Diagnostics exportParts(std::span<const ExportedPart> parts, const QString& path, Axis up = Axis::Z,
                        const Progress& progress = {});

/// The extensions that `exportParts` writes, in lower case and without the dot.
QStringList exportExtensions();

} // namespace partscope
