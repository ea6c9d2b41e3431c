#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace partscope {

/// The points `origin + t * direction` for t from `from` to `to`. The direction need not have unit length.
struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1};
    double from = 0;
    double to = std::numeric_limits<double>::infinity();

    [[nodiscard]] glm::dvec3 at(double t) const { return origin + t * direction; }

    /// The same points, with the same t, in another frame.
    [[nodiscard]] Ray transformed(const glm::dmat4& transform) const {
        return {transform * glm::dvec4(origin, 1), transform * glm::dvec4(direction, 0), from, to};
    }
};

/// A ray with a thickness: a few pixels as seen from a camera.
struct Beam {
    Ray ray;
    double radiusAtOrigin = 0;
    double widening = 0;

    [[nodiscard]] double radiusAt(double t) const { return radiusAtOrigin + widening * t; }
};

} // namespace partscope
