#include "scene/outline.h"

namespace partscope {

std::vector<glm::dvec3> outlineOf(std::span<const Instance* const> instances) {
    constexpr std::size_t most = 200'000;
    std::size_t vertices = 0;
    std::size_t leaves = 0;
    Box all;
    for (const Instance* instance : instances) {
        vertices += instance->body->mesh.positions.size();
        leaves += instance->body->index.leafCount();
        all.add(instance->bounds);
    }

    std::vector<glm::dvec3> points;
    const auto addCorners = [&](const Box& box, const auto& place) {
        for (int corner = 0; corner < 8; ++corner) {
            points.push_back(place(box.corner(corner)));
        }
    };
    if (8 * leaves > most) {
        addCorners(all, std::identity());
        return points;
    }
    for (const Instance* instance : instances) {
        const Body& body = *instance->body;
        const auto inWorld = [&](const glm::dvec3& position) {
            return glm::dvec3(instance->transform * glm::dvec4(body.mesh.origin + position, 1));
        };
        if (vertices <= most) {
            std::ranges::transform(body.mesh.positions, std::back_inserter(points), inWorld);
        } else {
            for (std::size_t leaf = 0; leaf < body.index.leafCount(); ++leaf) {
                addCorners(body.index.leafBounds(leaf), inWorld);
            }
        }
    }
    return points;
}

} // namespace partscope
