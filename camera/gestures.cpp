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

RotateGesture::RotateGesture(const Camera& atPress, Pixel press, const glm::dvec3& pivot, double degreesPerPixel,
                             Rotation rotation)
    : atPress_(atPress), press_(press), pivot_(pivot), degreesPerPixel_(degreesPerPixel), rotation_(rotation) {}

Camera RotateGesture::at(Pixel cursor) const {
    Camera camera = atPress_;
    if (cursor == press_) {
        return camera;
    }
    const double radians = glm::radians(degreesPerPixel_);
    const glm::dvec3 free = (press_.x - cursor.x) * camera.up() + (press_.y - cursor.y) * camera.right();
    const glm::dquat turn =
        rotation_ == Rotation::Free
            ? glm::angleAxis(glm::length(free) * radians, glm::normalize(free))
            : glm::angleAxis((press_.x - cursor.x) * radians * uprightSign(camera), direction(camera.upAxis)) *
                  glm::angleAxis((press_.y - cursor.y) * radians, camera.right());
    camera.orientation = glm::normalize(turn * camera.orientation);
    camera.eye = pivot_ + turn * (camera.eye - pivot_);
    return camera;
}

Camera ZoomGesture::at(Pixel cursor) const {
    constexpr double pixelsPerNotch = 14;
    return cursor.y == press_.y
               ? atPress_
               : zoomed(atPress_, anchor_, std::pow(zoomPerNotch, (press_.y - cursor.y) / pixelsPerNotch));
}

LookGesture::LookGesture(const Camera& atPress, Pixel press, double degreesPerPixel)
    : atPress_(atPress), press_(press), degreesPerPixel_(degreesPerPixel) {}

Camera LookGesture::at(Pixel cursor) const {
    Camera camera = atPress_;
    if (cursor == press_) {
        return camera;
    }
    constexpr double steepest = 89;
    const glm::dvec3 up = direction(camera.upAxis);
    const glm::dvec3 across = glm::cross(camera.forward(), up);
    const glm::dvec3 level = glm::length(across) > 1e-6 ? glm::normalize(across) : camera.right();
    const double pitch = glm::degrees(std::asin(std::clamp(glm::dot(camera.forward(), up), -1.0, 1.0)));
    const double rate = degreesPerPixel_ * uprightSign(camera);
    // A view that starts straight down may stay there.
    const double pitched =
        std::clamp(pitch + (press_.y - cursor.y) * rate, std::min(pitch, -steepest), std::max(pitch, steepest));
    camera.orientation = glm::normalize(glm::angleAxis(glm::radians((press_.x - cursor.x) * rate), up) *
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

} // namespace partscope
