#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace partscope {

/// An axis-aligned box; empty until something is added.
struct Box {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] glm::dvec3 centre() const { return empty() ? glm::dvec3(0) : (min + max) / 2.0; }
    [[nodiscard]] glm::dvec3 size() const { return empty() ? glm::dvec3(0) : max - min; }
    [[nodiscard]] double diagonal() const { return glm::length(size()); }

    /// How wide it is along `axis`, times the length of that.
    [[nodiscard]] double extentAlong(const glm::dvec3& axis) const { return glm::dot(size(), glm::abs(axis)); }

    /// Corner 0 to 7: bits 0, 1 and 2 choose the high side of X, Y and Z.
    [[nodiscard]] glm::dvec3 corner(int index) const {
        return {(index & 1) ? max.x : min.x, (index & 2) ? max.y : min.y, (index & 4) ? max.z : min.z};
    }

    [[nodiscard]] bool meets(const Box& other) const {
        return min.x <= other.max.x && min.y <= other.max.y && min.z <= other.max.z && other.min.x <= max.x &&
               other.min.y <= max.y && other.min.z <= max.z;
    }

    [[nodiscard]] bool contains(const Box& other) const {
        return glm::all(glm::lessThanEqual(min, other.min)) && glm::all(glm::greaterThanEqual(max, other.max));
    }

    /// Zero if they meet.
    [[nodiscard]] double gapTo(const Box& other) const {
        return glm::length(glm::max(glm::max(min - other.max, other.min - max), 0.0));
    }

    void add(const glm::dvec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }

    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The box around this box after `transform`.
    [[nodiscard]] Box transformed(const glm::dmat4& transform) const {
        if (empty()) {
            return {};
        }
        Box result{glm::dvec3(transform[3]), glm::dvec3(transform[3])};
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 column(transform[axis]);
            result.min += glm::min(column * min[axis], column * max[axis]);
            result.max += glm::max(column * min[axis], column * max[axis]);
        }
        return result;
    }

    bool operator==(const Box&) const = default;
};

inline Box boxAround(const glm::dvec3& a, const glm::dvec3& b) {
    return {glm::min(a, b), glm::max(a, b)};
}

} // namespace partscope
