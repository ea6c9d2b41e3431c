#pragma once

#include "geometry/axis.h"
#include "geometry/box.h"
#include "geometry/ray.h"

#include <glm/gtc/quaternion.hpp>

#include <optional>

namespace partscope {

/// From the view's top left corner, in the same units as its size.
struct Pixel {
    double x = 0;
    double y = 0;

    bool operator==(const Pixel&) const = default;
};

struct ViewSize {
    double width = 1;
    double height = 1;

    [[nodiscard]] Pixel centre() const { return {width / 2, height / 2}; }
};

enum class Projection { Perspective, Orthographic };

/// Depths are measured from the eye along the view direction.
struct DepthRange {
    double nearest = 0;
    double farthest = 0;

    bool operator==(const DepthRange&) const = default;
};

inline constexpr double narrowestFieldOfView = 1;
inline constexpr double widestFieldOfView = 120;

struct Camera {
    glm::dvec3 eye{0, 0, 100};
    /// Turns +X to the picture's right, +Y to its top and -Z to the view direction.
    glm::dquat orientation{1, 0, 0, 0};
    /// From the eye to the target. Both projections show the target's plane at the same size.
    double distance = 100;
    /// Vertical, in degrees.
    double fieldOfView = 30;
    Projection projection = Projection::Perspective;
    Axis upAxis = Axis::Z;
    /// Without this, the near and far planes follow the scene.
    std::optional<DepthRange> fixedDepth;

    [[nodiscard]] glm::dvec3 right() const { return orientation * glm::dvec3(1, 0, 0); }
    [[nodiscard]] glm::dvec3 up() const { return orientation * glm::dvec3(0, 1, 0); }
    [[nodiscard]] glm::dvec3 forward() const { return orientation * glm::dvec3(0, 0, -1); }
    [[nodiscard]] glm::dvec3 target() const { return eye + distance * forward(); }
    [[nodiscard]] bool isPerspective() const { return projection == Projection::Perspective; }
    [[nodiscard]] double depthOf(const glm::dvec3& point) const { return glm::dot(point - eye, forward()); }

    /// Half the height of what is seen at `depth`.
    [[nodiscard]] double halfHeightAt(double depth) const {
        return (isPerspective() ? depth : distance) * std::tan(glm::radians(fieldOfView) / 2);
    }

    bool operator==(const Camera&) const = default;
};

Pixel project(const Camera& camera, ViewSize size, const glm::dvec3& point);
glm::dvec3 unproject(const Camera& camera, ViewSize size, Pixel pixel, double depth);

/// All that appears at `pixel`. The ray's t is the depth.
Ray rayThrough(const Camera& camera, ViewSize size, Pixel pixel);

/// All that appears within `radius` pixels of `pixel`, between the near and far planes.
Beam beamThrough(const Camera& camera, ViewSize size, Pixel pixel, double radius, const DepthRange& depths);

/// The near and far planes in use when `drawn` holds everything that is drawn.
DepthRange depthRangeOf(const Camera& camera, const Box& drawn);

/// The same picture, with the target at the depth of `point`.
Camera focusedOn(Camera camera, const glm::dvec3& point);

/// Whether every number is finite and within its limits.
bool isValid(const Camera& camera);

} // namespace partscope
