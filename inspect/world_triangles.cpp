#include "inspect/world_triangles.h"

#include "geometry/ray_cast.h"

#include <glm/ext/matrix_transform.hpp>

namespace partscope {
namespace {

Box boxAround(const Corners& corners) {
    const auto& [a, b, c] = corners;
    return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
}

} // namespace

double gapBetweenBoxes(const Box& a, const Box& b) {
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

WorldTriangles::WorldTriangles(const PlacedBody& part, const Progress& progress)
    : mesh_(part.body->mesh), toMesh_(glm::inverse(glm::translate(part.transform, mesh_.origin))),
      index_(mesh_, progress, 8), boxes_(2 * index_.leafCount()) {
    points_.reserve(mesh_.positions.size());
    for (const glm::vec3& position : mesh_.positions) {
        points_.push_back(part.inWorld(position));
    }
    for (std::size_t node = boxes_.size() - 1; node > 0; --node) {
        if (isLeaf(node)) {
            for (const std::uint32_t triangle : leafAt(node)) {
                boxes_[node].add(boxAround(cornersOf(triangle)));
            }
        }
        boxes_[node / 2].add(boxes_[node]);
    }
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
    const auto gapTo = [&](const Box& box) { return gapBetweenBoxes(box, {point, point}); };
    std::array<std::size_t, 64> pending{1};
    for (std::size_t waiting = 1; waiting > 0;) {
        const std::size_t node = pending[--waiting];
        if (gapTo(boxes_[node]) > reach) {
            continue;
        }
        if (isLeaf(node)) {
            for (const std::uint32_t triangle : leafAt(node)) {
                if (gapTo(boxAround(cornersOf(triangle))) <= reach) {
                    visit(triangle);
                }
            }
        } else {
            const bool lowIsNearer = gapTo(boxes_[2 * node]) < gapTo(boxes_[2 * node + 1]);
            pending[waiting++] = 2 * node + lowIsNearer;
            pending[waiting++] = 2 * node + !lowIsNearer;
        }
    }
}

void WorldTriangles::near(const WorldTriangles& other, const double& reach,
                          const std::function<void(std::uint32_t, std::uint32_t)>& visit) const {
    using Nodes = std::pair<std::size_t, std::size_t>;
    const auto gapOf = [&](const Nodes& nodes) {
        return gapBetweenBoxes(boxes_[nodes.first], other.boxes_[nodes.second]);
    };
    std::vector<Nodes> pending{{1, 1}};
    while (!pending.empty()) {
        const auto [own, theirs] = pending.back();
        pending.pop_back();
        if (gapOf({own, theirs}) > reach) {
            continue;
        }
        if (isLeaf(own) && other.isLeaf(theirs)) {
            for (const std::uint32_t first : leafAt(own)) {
                const Box box = boxAround(cornersOf(first));
                if (gapBetweenBoxes(box, other.boxes_[theirs]) > reach) {
                    continue;
                }
                for (const std::uint32_t second : other.leafAt(theirs)) {
                    if (gapBetweenBoxes(box, boxAround(other.cornersOf(second))) <= reach) {
                        visit(first, second);
                    }
                }
            }
            continue;
        }
        const bool splitOwn =
            other.isLeaf(theirs) || (!isLeaf(own) && boxes_[own].diagonal() > other.boxes_[theirs].diagonal());
        const Nodes low = splitOwn ? Nodes{2 * own, theirs} : Nodes{own, 2 * theirs};
        const Nodes high = splitOwn ? Nodes{2 * own + 1, theirs} : Nodes{own, 2 * theirs + 1};
        const bool lowIsNearer = gapOf(low) < gapOf(high);
        pending.insert(pending.end(), {lowIsNearer ? high : low, lowIsNearer ? low : high});
    }
}

bool WorldTriangles::surround(const glm::dvec3& point) const {
    if (!bounds().contains({point, point})) {
        return false;
    }
    // Odd numbers keep the ray off the edges of regular shapes.
    const Ray ray{toMesh_ * glm::dvec4(point, 1), {0.5413, 0.6917, 0.4779}};
    int winding = 0;
    index_.along(ray, 0, [&](std::span<const std::uint32_t> leaf) {
        for (const std::uint32_t triangle : leaf) {
            if (const Corners corners = mesh_.cornersOf(mesh_.triangles[triangle]); intersect(ray, corners)) {
                winding +=
                    glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), ray.direction) > 0 ? 1 : -1;
            }
        }
    });
    return winding != 0;
}

} // namespace partscope
