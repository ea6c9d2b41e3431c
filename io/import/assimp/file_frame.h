#pragma once

#include "scene/model.h"

#include <QJsonValue>
#include <QString>

#include <glm/glm.hpp>

#include <map>

struct aiNode;
struct aiScene;

namespace partscope {

/// What a file declares about its coordinates.
struct FileFrame {
    std::optional<QString> unit;
    Axis up = Axis::Z;
    /// Replaces the transform of Assimp's root: it leads to millimetres and lacks the turn to Y up.
    glm::dmat4 rootTransform{1};
};

/// `root` is the transform of Assimp's root.
FileFrame fileFrame(const aiScene& scene, const glm::dmat4& root, const QString& path, const QString& format);

inline bool isGltf(const QString& format) {
    return format == "gltf" || format == "glb";
}

/// From a glTF node to its parent.
glm::dmat4 gltfTransformOf(const QJsonValue& node);

/// The transforms of Assimp's nodes. Those of glTF come from the file itself, with the digits that Assimp drops.
class NodeTransforms {
public:
    NodeTransforms(const aiNode& root, const QString& path, const QString& format);

    [[nodiscard]] glm::dmat4 of(const aiNode& node) const;

private:
    std::map<const aiNode*, glm::dmat4> precise_;
};

} // namespace partscope
