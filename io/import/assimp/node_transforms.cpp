#include "io/import/assimp/node_transforms.h"

#include "io/import/assimp/file_frame.h"
#include "io/import/assimp/gltf_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <assimp/scene.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace partscope {
namespace {

glm::dvec4 vectorOf(const QJsonValue& array, const glm::dvec4& fallback) {
    return {array[0].toDouble(fallback.x), array[1].toDouble(fallback.y), array[2].toDouble(fallback.z),
            array[3].toDouble(fallback.w)};
}

glm::dmat4 transformOf(const QJsonValue& node) {
    glm::dmat4 transform(1);
    if (const QJsonArray matrix = node["matrix"].toArray(); matrix.size() == 16) {
        for (int i = 0; i < 16; ++i) {
            transform[i / 4][i % 4] = matrix[i].toDouble();
        }
        return transform;
    }
    const glm::dvec4 turn = vectorOf(node["rotation"], {0, 0, 0, 1});
    transform = glm::scale(glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))),
                           glm::dvec3(vectorOf(node["scale"], glm::dvec4(1))));
    transform[3] = {glm::dvec3(vectorOf(node["translation"], glm::dvec4(0))), 1};
    return transform;
}

} // namespace

NodeTransforms::NodeTransforms(const aiNode& root, const QString& path, const QString& format) {
    if (!isGltf(format)) {
        return;
    }
    const QJsonDocument json = QJsonDocument::fromJson(gltfJson(path));
    const QJsonArray nodes = json["nodes"].toArray();
    const QJsonArray roots = json["scenes"][json["scene"].toInt()]["nodes"].toArray();
    if (roots.isEmpty()) {
        return;
    }
    // Assimp keeps the order of children, and puts a node of its own above several roots.
    std::vector<std::pair<const aiNode*, QJsonValue>> open{
        {&root, roots.size() == 1 ? nodes.at(roots[0].toInt()) : QJsonValue(QJsonObject{{"children", roots}})}};
    while (!open.empty()) {
        const auto [node, source] = std::move(open.back());
        open.pop_back();
        const QJsonArray children = source["children"].toArray();
        if (node == nullptr || children.size() != node->mNumChildren) {
            continue;
        }
        precise_[node] = transformOf(source);
        for (unsigned child = 0; child < node->mNumChildren; ++child) {
            open.emplace_back(node->mChildren[child], nodes.at(children[child].toInt()));
        }
    }
}

glm::dmat4 NodeTransforms::of(const aiNode& node) const {
    const auto found = precise_.find(&node);
    return found != precise_.end() ? found->second
                                   : glm::transpose(glm::dmat4(glm::make_mat4(&node.mTransformation.a1)));
}

} // namespace partscope
