#include "io/common/mesh_lists.h"

#include <algorithm>
#include <cstddef>

namespace partscope {

bool listsAgree(const Mesh& mesh) {
    const auto noneOrEach = [](const auto& list, std::size_t count) { return list.empty() || list.size() == count; };
    const auto isMaterial = [&](std::uint32_t number) { return number < mesh.materials.size(); };
    const auto hasItsTriangles = [&](const CadFace& face) {
        return std::size_t{face.firstTriangle} + face.triangleCount <= mesh.triangles.size();
    };
    const auto hasItsPoints = [&](const CadEdge& edge) {
        return std::size_t{edge.firstPoint} + edge.pointCount <= mesh.cad->edgePoints.size();
    };
    const std::size_t vertices = mesh.positions.size();
    return noneOrEach(mesh.normals, vertices) && noneOrEach(mesh.colours, vertices) && noneOrEach(mesh.uvs, vertices) &&
           noneOrEach(mesh.materialOfTriangle, mesh.triangles.size()) &&
           std::ranges::all_of(mesh.materialOfTriangle, isMaterial) &&
           (!mesh.isWire || (mesh.isCloud() && vertices % 2 == 0)) &&
           (!mesh.cad || (std::ranges::all_of(mesh.cad->faces, hasItsTriangles) &&
                          std::ranges::all_of(mesh.cad->edges, hasItsPoints)));
}

} // namespace partscope
