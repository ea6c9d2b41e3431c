#include "io/import/stream/result_check.h"

#include "io/common/mesh_lists.h"
#include "io/limits.h"

#include <algorithm>

namespace partscope {
namespace {

bool hasKnownKinds(const CadShape& shape) {
    return std::ranges::all_of(shape.faces, [](const CadFace& face) { return face.kind <= CadFace::Kind::Freeform; }) &&
           std::ranges::all_of(shape.edges, [](const CadEdge& edge) { return edge.kind <= CadEdge::Kind::Freeform; });
}

bool isValidMesh(const Mesh& mesh) {
    const auto inRange = [&](const Triangle& triangle) { return std::ranges::max(triangle) < mesh.positions.size(); };
    return listsAgree(mesh) && std::ranges::all_of(mesh.triangles, inRange) && (!mesh.cad || hasKnownKinds(*mesh.cad));
}

bool isValidTree(const Model& model) {
    std::vector<int> ancestors;
    int index = 0;
    for (const Node& node : model.nodes) {
        while (!ancestors.empty() && ancestors.back() != node.parent) {
            ancestors.pop_back();
        }
        const bool placed = index == 0 ? node.parent == -1 : !ancestors.empty();
        if (!placed || node.mesh < -1 || node.mesh >= std::ssize(model.meshes)) {
            return false;
        }
        ancestors.push_back(index++);
    }
    return !model.nodes.empty() && model.nodes.size() <= limits::nodes;
}

bool isValidImage(const ImageSource& image) {
    const Texture& texture = image.decoded;
    return texture.width >= 0 && texture.height >= 0 &&
           std::int64_t{texture.width} * texture.height == std::ssize(texture.pixels);
}

} // namespace

bool isConsistent(const ImportResult& result) {
    const Model& model = result.model;
    const auto validUse = [&](const ImageUse& use) {
        return use.image < result.images.size() && use.mesh < model.meshes.size() &&
               use.material < model.meshes[use.mesh].materials.size();
    };
    return model.up >= Axis::X && model.up <= Axis::Z && isValidTree(model) &&
           std::ranges::all_of(model.meshes, isValidMesh) && std::ranges::all_of(result.images, isValidImage) &&
           std::ranges::all_of(result.imageUses, validUse);
}

} // namespace partscope
