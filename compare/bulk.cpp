#include "compare/bulk.h"

#include "compare/motion.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>

namespace partscope {

Bulk bulkOf(PointSpan points) {
    if (points.empty()) {
        return {};
    }
    std::vector<glm::dvec3> sorted(points.begin(), points.end());
    const PointSpan near = PointSpan(sorted).first(sorted.size() - sorted.size() / 5);
    Bulk bulk{meanOf(points)};
    for (int round = 0; round < 3; ++round) {
        std::ranges::nth_element(sorted, sorted.begin() + std::ssize(near) - 1, {},
                                 [&](const glm::dvec3& point) { return glm::distance2(point, bulk.centre); });
        bulk.centre = meanOf(near);
    }
    for (const glm::dvec3& point : near) {
        bulk.radius += glm::distance2(point, bulk.centre) / static_cast<double>(near.size());
    }
    bulk.radius = std::sqrt(bulk.radius);
    return bulk;
}

double distanceBetween(const glm::dmat4& first, const glm::dmat4& second, const Bulk& bulk) {
    const glm::dmat4 change = first - second;
    const double turned = glm::length2(change[0]) + glm::length2(change[1]) + glm::length2(change[2]);
    return std::sqrt(glm::length2(movedBy(change, bulk.centre)) + turned / 3 * bulk.radius * bulk.radius);
}

} // namespace partscope
