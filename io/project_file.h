#pragma once

#include "geometry/progress.h"
#include "scene/document.h"

namespace partscope {

/// The newest format that this program reads, and the one that it writes. docs/project-format.md describes it.
inline constexpr int projectVersion = 3;

struct Project {
    Document document;
    /// The view when it was saved.
    std::optional<Camera> camera;
    /// Only in a copy kept for recovery after a crash: the project file that the work belongs to.
    QString recoveredFrom;
};

/// That of a pack is one too.
bool isProjectPath(const QString& path);

/// Model paths come back absolute. Throws `FileError`.
Project readProject(const QString& path, const Progress& progress = {});

/// Replaces the file whole or not at all, and never one that a newer version wrote. Throws `FileError`.
void writeProject(const Project& project, const QString& path);

} // namespace partscope
