#pragma once

#include "scene/model.h"

#include <assimp/matrix4x4.h>

struct aiScene;

namespace partscope {

/// What a file declares about its coordinates.
struct FileFrame {
    std::optional<QString> unit;
    Axis up = Axis::Z;
    /// Replaces the transform of Assimp's root: it leads to millimetres and lacks the turn to Y up.
    glm::dmat4 rootTransform{1};
};

FileFrame fileFrame(const aiScene& scene, const QString& path, const QString& format);

glm::dmat4 toGlm(const aiMatrix4x4& matrix);

inline bool isGltf(const QString& format) {
    return format == "gltf" || format == "glb";
}

} // namespace partscope
