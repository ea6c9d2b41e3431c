#pragma once

#include "camera/camera.h"

#include <QSize>

#include <algorithm>

namespace partscope {

/// What a camera sees, asked in its own frame.
class ViewVolume {
public:
    ViewVolume(const Camera& camera, QSize size)
        : perspective_(camera.isPerspective()), halfHeight_(camera.halfHeightAt(1)),
          halfWidth_(halfHeight_ * size.width() / size.height()), pixelsPerUnit_(size.height() / (2 * halfHeight_)),
          slackUp_(perspective_ ? std::hypot(1, halfHeight_) : 1),
          slackAcross_(perspective_ ? std::hypot(1, halfWidth_) : 1) {}

    [[nodiscard]] bool mayShow(const glm::dvec3& centre, double radius) const {
        const double depth = perspective_ ? -centre.z : 1;
        return std::abs(centre.x) <= halfWidth_ * depth + radius * slackAcross_ &&
               std::abs(centre.y) <= halfHeight_ * depth + radius * slackUp_;
    }

    /// The pixels that a unit of length covers at the nearest point of a sphere.
    [[nodiscard]] double pixelsPerUnit(const glm::dvec3& centre, double radius) const {
        return perspective_ ? pixelsPerUnit_ / std::max(glm::length(centre) - radius, 1e-30) : pixelsPerUnit_;
    }

    /// From the view's centre, for a point in front of the eye.
    [[nodiscard]] glm::vec2 pixelOf(const glm::dvec3& point) const {
        return glm::dvec2(point) *
               (pixelsPerUnit_ / (perspective_ ? std::max(-point.z, 1e-9 * glm::length(point)) : 1));
    }

private:
    bool perspective_;
    double halfHeight_;
    double halfWidth_;
    double pixelsPerUnit_;
    double slackUp_;
    double slackAcross_;
};

} // namespace partscope
