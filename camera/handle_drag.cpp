#include "camera/handle_drag.h"

#include <algorithm>

namespace partscope {

double pixelLengthAt(const Camera& camera, ViewSize size, const glm::dvec3& point) {
    return 2 * std::abs(camera.halfHeightAt(camera.depthOf(point))) / size.height;
}

double HandleDrag::slideTo(Pixel cursor) const {
    const glm::dvec3 sight = glm::normalize(rayThrough(camera, size, press).direction);
    const glm::dvec3 facing = sight - glm::dot(sight, axis) * axis;
    if (glm::length(facing) < 0.15) {
        return (press.y - cursor.y) * pixelLengthAt(camera, size, origin);
    }
    // On the plane through the axis that faces the eye best. Past its horizon, the handle stays far away.
    const auto along = [&](Pixel pixel) {
        const Ray ray = rayThrough(camera, size, pixel);
        const double approach = std::max(glm::dot(ray.direction, facing), 0.02 * glm::dot(facing, facing));
        return glm::dot(ray.at(glm::dot(origin - ray.origin, facing) / approach) - origin, axis);
    };
    return along(cursor) - along(press);
}

double HandleDrag::turnTo(Pixel cursor) const {
    const glm::dvec3 sight = glm::normalize(rayThrough(camera, size, press).direction);
    if (std::abs(glm::dot(sight, axis)) < 0.2) {
        // Seen edge on, the near side of the ring follows the cursor.
        const glm::dvec3 ahead = glm::cross(sight, axis);
        const double pixels = (cursor.x - press.x) * glm::dot(ahead, camera.right()) -
                              (cursor.y - press.y) * glm::dot(ahead, camera.up());
        return std::clamp(0.7 * pixels, -180.0, 180.0);
    }
    const auto spoke = [&](Pixel pixel) {
        const Ray ray = rayThrough(camera, size, pixel);
        const double side = std::copysign(1.0, glm::dot(sight, axis));
        const double approach = side * std::max(side * glm::dot(ray.direction, axis), 1e-3);
        return ray.at(glm::dot(origin - ray.origin, axis) / approach) - origin;
    };
    return glm::degrees(
        std::atan2(glm::dot(glm::cross(spoke(press), spoke(cursor)), axis), glm::dot(spoke(press), spoke(cursor))));
}

} // namespace partscope
