#include "camera/views.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

glm::dquat orientationAlong(const glm::dvec3& forward, const glm::dvec3& up, Axis upAxis) {
    const glm::dmat3 axes = modelAxes(upAxis);
    for (const glm::dvec3& candidate : {up, axes[2], glm::dot(forward, axes[2]) < 0 ? axes[1] : -axes[1]}) {
        if (const glm::dvec3 across = glm::cross(forward, candidate);
            glm::length(across) > 1e-9 * glm::length(candidate)) {
            const glm::dvec3 right = glm::normalize(across);
            return glm::normalize(glm::quat_cast(glm::dmat3(right, glm::cross(right, forward), -forward)));
        }
    }
    return {1, 0, 0, 0};
}

} // namespace

glm::dmat3 modelAxes(Axis upAxis) {
    switch (upAxis) {
    case Axis::X:
        return {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    case Axis::Y:
        return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    case Axis::Z:
        break;
    }
    return glm::dmat3(1);
}

glm::dvec3 sideOf(StandardView view) {
    static const std::array<glm::dvec3, 7> sides{
        {{0, -1, 0}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {1, -1, 1}}};
    return sides[static_cast<std::size_t>(view)];
}

glm::dquat orientationFrom(const glm::dvec3& side, Axis upAxis) {
    return orientationAlong(-glm::normalize(modelAxes(upAxis) * side), direction(upAxis), upAxis);
}

Camera lookingAt(Camera camera, const glm::dvec3& eye, const glm::dvec3& target, const glm::dvec3& up) {
    camera.eye = eye;
    camera.distance = glm::distance(eye, target);
    camera.orientation = orientationAlong((target - eye) / camera.distance, up, camera.upAxis);
    return camera;
}

Camera scaled(Camera camera, double factor) {
    camera.eye *= factor;
    camera.distance *= factor;
    if (camera.fixedDepth) {
        camera.fixedDepth = DepthRange{camera.fixedDepth->nearest * factor, camera.fixedDepth->farthest * factor};
    }
    return camera;
}

Camera turnedTo(Camera camera, const glm::dquat& orientation) {
    const glm::dvec3 target = camera.target();
    camera.orientation = orientation;
    camera.eye = target - camera.distance * camera.forward();
    return camera;
}

Camera fitted(const Camera& camera, ViewSize size, const Box& bounds) {
    const Box box = bounds.empty() ? Box{glm::dvec3(0), glm::dvec3(0)} : bounds;
    std::array<glm::dvec3, 8> corners{};
    for (int corner = 0; corner < 8; ++corner) {
        corners[corner] = box.corner(corner);
    }
    return fitted(camera, size, corners);
}

Camera fitted(Camera camera, ViewSize size, std::span<const glm::dvec3> points) {
    Box box;
    for (const glm::dvec3& point : points) {
        box.add(point);
    }
    if (box.diagonal() == 0) {
        // Far from the origin, half a millimetre is lost in rounding.
        const double reach = std::max(0.5, 1e-9 * glm::length(box.centre()));
        return fitted(camera, size, Box{box.centre() - reach, box.centre() + reach});
    }
    constexpr double margin = 1.15;
    const double slopeUp = std::tan(glm::radians(camera.fieldOfView) / 2) / margin;
    const double slopeAcross = slopeUp * size.width / size.height;

    // A rod seen end on must still be in front of the eye.
    camera.distance = camera.isPerspective() ? 0.55 * box.diagonal() : 1e-3 * box.diagonal();
    const glm::dmat3 toView = glm::transpose(glm::mat3_cast(camera.orientation));
    for (const glm::dvec3& point : points) {
        const glm::dvec3 seen = toView * (point - box.centre());
        const double needed = std::max(std::abs(seen.x) / slopeAcross, std::abs(seen.y) / slopeUp);
        camera.distance = std::max(camera.distance, needed + (camera.isPerspective() ? seen.z : 0));
    }
    camera.eye = box.centre() - camera.distance * camera.forward();
    return camera;
}

Camera between(const Camera& from, const Camera& to, double fraction) {
    if (fraction >= 1) {
        return to;
    }
    const double eased = glm::smoothstep(0.0, 1.0, fraction);
    Camera camera = to;
    camera.orientation = glm::normalize(glm::slerp(from.orientation, to.orientation, eased));
    camera.fieldOfView = glm::mix(from.fieldOfView, to.fieldOfView, eased);
    camera.distance = from.distance * std::pow(to.distance / from.distance, eased);
    // The target travels in step with the distance, so that a deep zoom does not swing past it.
    const double change = to.distance - from.distance;
    const double travelled =
        std::abs(change) > 1e-3 * from.distance ? (camera.distance - from.distance) / change : eased;
    camera.eye = glm::mix(from.target(), to.target(), travelled) - camera.distance * camera.forward();
    return camera;
}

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
