#include "camera/view_cube.h"

#include "camera/views.h"

namespace partscope {

std::optional<glm::ivec3> cubeSideAt(const Camera& camera, const glm::dvec2& at) {
    const glm::dmat3 toCube = glm::transpose(modelAxes(camera.upAxis)) * glm::mat3_cast(camera.orientation);
    const Ray ray{toCube * glm::dvec3(at, 0), -toCube[2]};
    for (int axis = 0; axis < 3; ++axis) {
        const double step = ray.direction[axis];
        if (std::abs(step) < 1e-9) {
            continue;
        }
        const glm::dvec3 point = ray.at((-glm::sign(step) - ray.origin[axis]) / step);
        if (glm::all(glm::lessThanEqual(glm::abs(point), glm::dvec3(1 + 1e-9)))) {
            return glm::ivec3(glm::sign(point) * glm::step(cubeFaceReach, glm::abs(point)));
        }
    }
    return std::nullopt;
}

} // namespace partscope
