#pragma once

#include "io/project_file.h"
#include "scene/scene.h"

namespace partscope {

/// A pack is a ZIP file with a project and all that it refers to.
inline constexpr const char* packExtension = "pspack";

bool isPackPath(const QString& path);

/// Replaces the file whole or not at all. Every model must be loaded. Throws `FileError` or `Cancelled`.
void writePack(const Scene& scene, const std::optional<Camera>& camera, const QString& path,
               const Progress& progress = {});

/// Unpacks it among the user's data, where its models stay for any project that is saved from it. Throws `FileError`
/// or `Cancelled`.
Project readPack(const QString& path, const Progress& progress = {});

} // namespace partscope
