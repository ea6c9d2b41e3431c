#pragma once

#include "scene/scene.h"

namespace partscope {

/// Also through links. False if either does not exist.
bool isSameFile(const QString& first, const QString& second);

/// Whether writing `path` would replace a file that the scene was read from, under whatever name.
bool wouldReplaceSource(const Scene& scene, const QString& path);

/// Throws a `FileError` if it would.
void requireNotASource(const Scene& scene, const QString& path);

/// `exportParts` for instances of the scene, as placed.
Diagnostics exportInstances(const Scene& scene, std::span<const Instance* const> instances, const QString& path,
                            const Progress& progress = {});

} // namespace partscope
