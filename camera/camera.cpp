#include "camera/camera.h"

#include <algorithm>

namespace partscope {
namespace {

/// From the eye.
glm::dvec3 offsetOf(const Camera& camera, ViewSize size, Pixel pixel, double depth) {
    const double perPixel = 2 * camera.halfHeightAt(depth) / size.height;
    return camera.orientation *
           glm::dvec3((pixel.x - size.width / 2) * perPixel, (size.height / 2 - pixel.y) * perPixel, -depth);
}

} // namespace

Pixel project(const Camera& camera, ViewSize size, const glm::dvec3& point) {
    const glm::dvec3 seen = glm::conjugate(camera.orientation) * (point - camera.eye);
    const double pixelsPerUnit = size.height / (2 * camera.halfHeightAt(-seen.z));
    return {size.width / 2 + seen.x * pixelsPerUnit, size.height / 2 - seen.y * pixelsPerUnit};
}

glm::dvec3 unproject(const Camera& camera, ViewSize size, Pixel pixel, double depth) {
    return camera.eye + offsetOf(camera, size, pixel, depth);
}

Ray rayThrough(const Camera& camera, ViewSize size, Pixel pixel) {
    if (camera.isPerspective()) {
        return {camera.eye, offsetOf(camera, size, pixel, 1)};
    }
    return {unproject(camera, size, pixel, 0), camera.forward(), -std::numeric_limits<double>::infinity()};
}

Beam beamThrough(const Camera& camera, ViewSize size, Pixel pixel, double radius, const DepthRange& depths) {
    Beam beam{rayThrough(camera, size, pixel)};
    beam.ray.from = depths.nearest;
    beam.ray.to = depths.farthest;
    (camera.isPerspective() ? beam.widening : beam.radiusAtOrigin) = radius * 2 * camera.halfHeightAt(1) / size.height;
    return beam;
}

DepthRange depthRangeOf(const Camera& camera, const Box& drawn) {
    DepthRange range{camera.distance, camera.distance};
    if (camera.fixedDepth) {
        range = *camera.fixedDepth;
    } else {
        if (!drawn.empty()) {
            const double middle = camera.depthOf(drawn.centre());
            const double reach = drawn.extentAlong(camera.forward()) / 2;
            range = {middle - reach, middle + reach};
        }
        const double margin = 0.02 * (range.farthest - range.nearest) + 0.05 * camera.distance;
        range = {range.nearest - margin, range.farthest + margin};
    }
    if (camera.isPerspective()) {
        // Reversed float depth leaves the near plane free to come very close.
        range.nearest = range.nearest > 0 ? range.nearest : camera.distance * 1e-4;
        range.farthest = range.farthest > range.nearest ? range.farthest : 2 * range.nearest;
    }
    return range;
}

Camera focusedOn(Camera camera, const glm::dvec3& point) {
    const double depth = camera.depthOf(point);
    if (!camera.isPerspective()) {
        if (!camera.fixedDepth) {
            camera.eye += (depth - camera.distance) * camera.forward();
        }
    } else if (depth > 1e-9 * camera.distance) {
        camera.distance = depth;
    }
    return camera;
}

bool isValid(const Camera& camera) {
    constexpr double largest = 1e30;
    const bool depthsInOrder =
        !camera.fixedDepth || (camera.fixedDepth->nearest < camera.fixedDepth->farthest &&
                               camera.fixedDepth->farthest - camera.fixedDepth->nearest < largest);
    return glm::length(camera.eye) < largest && std::abs(glm::length(camera.orientation) - 1) < 1e-6 &&
           camera.distance > 1e-30 && camera.distance < largest && camera.fieldOfView >= narrowestFieldOfView &&
           camera.fieldOfView <= widestFieldOfView && depthsInOrder;
}

} // namespace partscope
