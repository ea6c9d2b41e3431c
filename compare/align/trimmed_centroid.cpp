#include "compare/align/trimmed_centroid.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>

namespace partscope {

TrimmedCentroid trimmedCentroidOf(PointSpan points) {
    if (points.empty()) {
        return {};
    }
    std::vector<glm::dvec3> sorted(points.begin(), points.end());
    const PointSpan near = PointSpan(sorted).first(sorted.size() - sorted.size() / 5);
    TrimmedCentroid centroid{meanOf(points)};
    for (int round = 0; round < 3; ++round) {
        std::ranges::nth_element(sorted, sorted.begin() + std::ssize(near) - 1, {},
                                 [&](const glm::dvec3& point) { return glm::distance2(point, centroid.centre); });
        centroid.centre = meanOf(near);
    }
    for (const glm::dvec3& point : near) {
        centroid.radius += glm::distance2(point, centroid.centre) / static_cast<double>(near.size());
    }
    centroid.radius = std::sqrt(centroid.radius);
    return centroid;
}

double distanceBetween(const glm::dmat4& first, const glm::dmat4& second, const TrimmedCentroid& centroid) {
    const glm::dmat4 change = first - second;
    const double turned = glm::length2(change[0]) + glm::length2(change[1]) + glm::length2(change[2]);
    return std::sqrt(glm::length2(movedBy(change, centroid.centre)) + turned / 3 * centroid.radius * centroid.radius);
}

} // namespace partscope
