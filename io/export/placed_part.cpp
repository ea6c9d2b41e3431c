#include "io/export/placed_part.h"

#include "geometry/weld.h"

#include <numeric>

namespace partscope {

PlacedPart::PlacedPart(const ExportedPart& part)
    : mesh_(*part.mesh), linear_(part.transform), forNormals_(glm::transpose(glm::inverse(linear_))),
      origin_(part.transform * glm::dvec4(mesh_.origin, 1)), mirrored_(glm::determinant(linear_) < 0) {}

glm::vec3 PlacedPart::normal(std::size_t vertex) const {
    const glm::dvec3 turned = mesh_.normals.empty() ? glm::dvec3(0) : forNormals_ * glm::dvec3(mesh_.normals[vertex]);
    return glm::length(turned) > 0 ? glm::vec3(glm::normalize(turned)) : glm::vec3(0);
}

double floatLoss(std::span<const ExportedPart> parts, const Progress& progress) {
    Box bounds;
    glm::dvec3 loss(0);
    for (const ExportedPart& part : parts) {
        progress.throwIfCancelled();
        const PlacedPart placed(part);
        for (std::size_t vertex = 0; vertex < part.mesh->positions.size(); ++vertex) {
            const glm::dvec3 point = placed.point(vertex);
            bounds.add(point);
            for (int axis = 0; axis < 3; ++axis) {
                loss[axis] = std::max(loss[axis], std::abs(static_cast<float>(point[axis]) - point[axis]));
            }
        }
    }
    return loss == glm::dvec3(0) ? 0 : std::max({loss.x, loss.y, loss.z}) / bounds.diagonal();
}

SharedVertices::SharedVertices(const Mesh& mesh, bool keepApart) {
    if (keepApart) {
        kept.resize(mesh.positions.size());
        std::iota(kept.begin(), kept.end(), 0U);
        numbers = kept;
        return;
    }
    numbers = firstAtSamePosition(mesh.positions);
    for (std::uint32_t vertex = 0; vertex < numbers.size(); ++vertex) {
        if (numbers[vertex] == vertex) {
            numbers[vertex] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(vertex);
        } else {
            numbers[vertex] = numbers[numbers[vertex]];
        }
    }
}

Pacer::Pacer(Progress progress, std::span<const ExportedPart> parts) : progress_(std::move(progress)) {
    for (const ExportedPart& part : parts) {
        total_ += part.mesh->positions.size() + part.mesh->triangles.size();
    }
}

} // namespace partscope
