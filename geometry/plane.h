#pragma once

#include <glm/glm.hpp>

namespace partscope {

struct Plane {
    glm::dvec3 point{0};
    /// Of unit length.
    glm::dvec3 normal{0, 0, 1};

    [[nodiscard]] double heightOf(const glm::dvec3& place) const { return glm::dot(place - point, normal); }

    [[nodiscard]] glm::dvec3 footOf(const glm::dvec3& place) const { return place - heightOf(place) * normal; }

    /// The same points, and the same side above them, in another frame.
    [[nodiscard]] Plane transformed(const glm::dmat4& transform) const {
        return {transform * glm::dvec4(point, 1),
                glm::normalize(glm::transpose(glm::inverse(glm::dmat3(transform))) * normal)};
    }

    bool operator==(const Plane&) const = default;
};

} // namespace partscope
