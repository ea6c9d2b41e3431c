#include "io/import/stream/result_check.h"

#include "io/limits.h"

#include <algorithm>

namespace partscope {
namespace {

bool isStretchOf(std::size_t size, std::size_t first, std::size_t count) {
    return first + count <= size;
}

bool isValidShape(const CadShape& shape, std::size_t triangles) {
    const auto validFace = [&](const CadFace& face) {
        return face.kind <= CadFace::Kind::Freeform && isStretchOf(triangles, face.firstTriangle, face.triangleCount);
    };
    const auto validEdge = [&](const CadEdge& edge) {
        return edge.kind <= CadEdge::Kind::Freeform &&
               isStretchOf(shape.edgePoints.size(), edge.firstPoint, edge.pointCount);
    };
    return std::ranges::all_of(shape.faces, validFace) && std::ranges::all_of(shape.edges, validEdge);
}

bool isValidMesh(const Mesh& mesh) {
    const std::size_t vertices = mesh.positions.size();
    const auto noneOrEach = [](const auto& list, std::size_t count) { return list.empty() || list.size() == count; };
    const auto validTriangle = [&](const Triangle& triangle) { return std::ranges::max(triangle) < vertices; };
    const auto validMaterial = [&](std::uint32_t material) { return material < mesh.materials.size(); };
    return noneOrEach(mesh.normals, vertices) && noneOrEach(mesh.colours, vertices) && noneOrEach(mesh.uvs, vertices) &&
           noneOrEach(mesh.materialOfTriangle, mesh.triangles.size()) &&
           std::ranges::all_of(mesh.triangles, validTriangle) &&
           std::ranges::all_of(mesh.materialOfTriangle, validMaterial) &&
           (!mesh.cad || isValidShape(*mesh.cad, mesh.triangles.size()));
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
