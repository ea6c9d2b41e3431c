#include "geometry/query/world_triangles.h"

#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

namespace partscope {

WorldTriangles::WorldTriangles(const PlacedBody& part, const Progress& progress) : mesh_(part.body->mesh) {
    points_.reserve(mesh_.positions.size());
    for (const glm::vec3& position : mesh_.positions) {
        points_.push_back(part.inWorld(position));
    }
    const auto boxOf = [this](std::uint32_t triangle) { return boxAround(cornersOf(triangle)); };
    index_ = SpatialIndex(count(), boxOf, progress, 8);
}

std::uint32_t WorldTriangles::count() const {
    return static_cast<std::uint32_t>(mesh_.isCloud() ? points_.size() : mesh_.triangles.size());
}

Corners WorldTriangles::cornersOf(std::uint32_t triangle) const {
    const auto [a, b, c] = mesh_.isCloud() ? Triangle{triangle, triangle, triangle} : mesh_.triangles[triangle];
    return {points_[a], points_[b], points_[c]};
}

void WorldTriangles::near(const glm::dvec3& point, const double& reach,
                          const std::function<void(std::uint32_t)>& visit) const {
    index_.near(point, reach, [&](std::size_t leaf) {
        for (const std::uint32_t triangle : index_.leaf(leaf)) {
            if (boxAround(cornersOf(triangle)).gapTo({point, point}) <= reach) {
                visit(triangle);
            }
        }
    });
}

void WorldTriangles::near(const WorldTriangles& other, const double& reach,
                          const std::function<void(std::uint32_t, std::uint32_t)>& visit) const {
    index_.near(other.index_, reach, [&](std::size_t own, std::size_t theirs) {
        for (const std::uint32_t first : index_.leaf(own)) {
            const Box box = boxAround(cornersOf(first));
            if (box.gapTo(other.index_.leafBounds(theirs)) > reach) {
                continue;
            }
            for (const std::uint32_t second : other.index_.leaf(theirs)) {
                if (box.gapTo(boxAround(other.cornersOf(second))) <= reach) {
                    visit(first, second);
                }
            }
        }
    });
}

bool WorldTriangles::surround(const glm::dvec3& point) const {
    if (!bounds().contains({point, point})) {
        return false;
    }
    const Ray ray{point, oddDirection};
    int winding = 0;
    index_.along(ray, 0, [&](std::span<const std::uint32_t> leaf) {
        for (const std::uint32_t triangle : leaf) {
            if (const Corners corners = cornersOf(triangle); intersect(ray, corners)) {
                winding += glm::dot(crossOfSides(corners), ray.direction) > 0 ? 1 : -1;
            }
        }
    });
    return winding != 0;
}

} // namespace partscope
