#pragma once

#include "scene/scene.h"

namespace partscope {

/// Also through links. False if either does not exist.
bool isSameFile(const QString& first, const QString& second);

/// Whether writing `path` would replace a file that the scene was read from, under whatever name.
bool wouldReplaceSource(const Scene& scene, const QString& path);

/// Throws a `FileError` if it would.
void requireNotASource(const Scene& scene, const QString& path);

/// `exportParts` for `Scene::countedInstances`. The warnings also name what the document has and the file has not.
Diagnostics exportScene(const Scene& scene, const Selection& selection, const QString& path, Axis up,
                        const Progress& progress = {});

} // namespace partscope
