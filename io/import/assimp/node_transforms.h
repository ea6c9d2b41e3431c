#pragma once

#include <QString>

#include <glm/glm.hpp>

#include <map>

struct aiNode;

namespace partscope {

/// The transforms of Assimp's nodes. Those of glTF come from the file itself, with the digits that Assimp drops.
class NodeTransforms {
public:
    NodeTransforms(const aiNode& root, const QString& path, const QString& format);

    [[nodiscard]] glm::dmat4 of(const aiNode& node) const;

private:
    std::map<const aiNode*, glm::dmat4> precise_;
};

} // namespace partscope
