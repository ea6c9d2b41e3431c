#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace partscope {

/// Nearly of unit length, and along no edge or face of a regular shape.
inline constexpr glm::dvec3 oddDirection(0.5413, 0.6917, 0.4779);

inline glm::dvec3 movedBy(const glm::dmat4& transform, const glm::dvec3& point) {
    return glm::dmat3(transform) * point + glm::dvec3(transform[3]);
}

/// What is left of `vector` without its part along the unit vector `axis`.
inline glm::dvec3 squareTo(const glm::dvec3& axis, const glm::dvec3& vector) {
    return vector - glm::dot(vector, axis) * axis;
}

/// Zero if it has no length.
inline glm::dvec3 directionOf(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

/// From 0 to π.
inline double radiansBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// Two directions square to `direction`, and then it.
inline glm::dmat3 frameAbout(const glm::dvec3& direction) {
    const glm::dvec3 u =
        glm::normalize(glm::cross(std::abs(direction.x) < 0.7 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0), direction));
    return {u, glm::cross(direction, u), direction};
}

/// The one of two opposite directions whose largest component is positive.
inline glm::dvec3 canonical(const glm::dvec3& direction) {
    const int largest = std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(direction[axis]); });
    // Adding zero turns -0 into 0.
    return (direction[largest] < 0 ? -direction : direction) + 0.0;
}

} // namespace partscope
