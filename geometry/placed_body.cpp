#include "geometry/placed_body.h"

namespace partscope {

Body stretched(const PlacedBody& part, const Progress& progress) {
    const glm::dmat3 linear(part.transform);
    Mesh mesh{.origin = part.inWorld(glm::dvec3(0)), .triangles = part.body->mesh.triangles};
    for (const glm::vec3& position : part.body->mesh.positions) {
        mesh.positions.emplace_back(linear * glm::dvec3(position));
    }
    if (glm::determinant(linear) < 0) {
        for (Triangle& triangle : mesh.triangles) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return prepareBody(std::move(mesh), Purpose::Measuring, progress);
}

} // namespace partscope
