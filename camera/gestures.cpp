#include "camera/gestures.h"

#include <algorithm>

namespace partscope {
namespace {

/// Upside down, the world's up axis turns the picture the other way.
double uprightSign(const Camera& camera) {
    return glm::dot(camera.up(), direction(camera.upAxis)) < -1e-6 ? -1 : 1;
}

} // namespace

PanGesture::PanGesture(const Camera& atPress, ViewSize size, Pixel press, const Pick& grabbed)
    : atPress_(atPress), size_(size), press_(press), depth_(atPress.depthOf(grabbed.point)),
      alongGround_(grabbed.kind == Pick::Kind::Ground) {}

glm::dvec3 PanGesture::pointUnder(Pixel cursor) const {
    const Ray ray = rayThrough(atPress_, size_, cursor);
    if (!alongGround_) {
        return ray.at(depth_);
    }
    // Towards the horizon the ground runs off to infinity. Past a limit the camera leaves its height instead.
    const double limit = depth_ + 4 * (atPress_.isPerspective() ? depth_ : atPress_.distance);
    const auto t = groundCrossing(ray, atPress_.upAxis);
    return ray.at(t && *t > ray.from ? std::min(*t, limit) : limit);
}

Camera PanGesture::at(Pixel cursor) const {
    Camera camera = atPress_;
    camera.eye += pointUnder(press_) - pointUnder(cursor);
    return camera;
}

Camera RotateGesture::at(Pixel cursor) const {
    Camera camera = atPress;
    if (cursor == press) {
        return camera;
    }
    const double radians = glm::radians(degreesPerPixel);
    const glm::dvec3 free = (press.x - cursor.x) * camera.up() + (press.y - cursor.y) * camera.right();
    const glm::dquat turn =
        rotation == Rotation::Free
            ? glm::angleAxis(glm::length(free) * radians, glm::normalize(free))
            : glm::angleAxis((press.x - cursor.x) * radians * uprightSign(camera), direction(camera.upAxis)) *
                  glm::angleAxis((press.y - cursor.y) * radians, camera.right());
    camera.orientation = glm::normalize(turn * camera.orientation);
    camera.eye = pivot + turn * (camera.eye - pivot);
    return camera;
}

Camera ZoomGesture::at(Pixel cursor) const {
    constexpr double pixelsPerNotch = 14;
    return cursor.y == press.y ? atPress
                               : zoomed(atPress, anchor, std::pow(zoomPerNotch, (press.y - cursor.y) / pixelsPerNotch));
}

Camera LookGesture::at(Pixel cursor) const {
    Camera camera = atPress;
    if (cursor == press) {
        return camera;
    }
    constexpr double steepest = 89;
    const glm::dvec3 up = direction(camera.upAxis);
    const glm::dvec3 across = glm::cross(camera.forward(), up);
    const glm::dvec3 level = glm::length(across) > 1e-6 ? glm::normalize(across) : camera.right();
    const double pitch = glm::degrees(std::asin(std::clamp(glm::dot(camera.forward(), up), -1.0, 1.0)));
    const double rate = degreesPerPixel * uprightSign(camera);
    // A view that starts straight down may stay there.
    const double pitched =
        std::clamp(pitch + (press.y - cursor.y) * rate, std::min(pitch, -steepest), std::max(pitch, steepest));
    camera.orientation = glm::normalize(glm::angleAxis(glm::radians((press.x - cursor.x) * rate), up) *
                                        glm::angleAxis(glm::radians(pitched - pitch), level) * camera.orientation);
    return camera;
}

Camera zoomed(Camera camera, const glm::dvec3& anchor, double factor) {
    camera.eye = anchor + (camera.eye - anchor) / factor;
    camera.distance /= factor;
    return camera;
}

Camera rolled(Camera camera, double degrees) {
    camera.orientation = glm::normalize(glm::angleAxis(glm::radians(degrees), camera.forward()) * camera.orientation);
    return camera;
}

Camera centredOn(const Camera& camera, const glm::dvec3& point) {
    Camera centred = focusedOn(camera, point);
    centred.eye = point - centred.distance * centred.forward();
    return centred;
}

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
