// Ear clipping: Meisters, "Polygons have ears", 1975.
#include "io/common/polygon.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

glm::dvec3 fanNormal(std::span<const glm::vec3> outline, std::size_t corner) {
    const glm::dvec3 apex(outline[0]);
    return glm::cross(glm::dvec3(outline[corner]) - apex, glm::dvec3(outline[corner + 1]) - apex);
}

glm::dvec3 areaNormalOf(std::span<const glm::vec3> outline) {
    glm::dvec3 normal(0);
    for (std::size_t corner = 1; corner + 1 < outline.size(); ++corner) {
        normal += fanNormal(outline, corner);
    }
    return normal;
}

/// The outline seen along the axis nearest its normal, running anticlockwise.
std::vector<glm::dvec2> flattened(std::span<const glm::vec3> outline, const glm::dvec3& normal) {
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    std::vector<glm::dvec2> points;
    points.reserve(outline.size());
    for (const glm::vec3& point : outline) {
        points.emplace_back(point[(axis + 1) % 3], normal[axis] < 0 ? -point[(axis + 2) % 3] : point[(axis + 2) % 3]);
    }
    return points;
}

double turn(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

class EarClipper {
public:
    explicit EarClipper(std::vector<glm::dvec2> points)
        : points_(std::move(points)), previous_(points_.size()), next_(points_.size()), clipped_(points_.size()) {
        const auto count = static_cast<std::uint32_t>(points_.size());
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            previous_[corner] = (corner + count - 1) % count;
            next_[corner] = (corner + 1) % count;
            if (turnAt(corner) <= 0) {
                dents_.push_back(corner);
            }
        }
        std::ranges::sort(dents_, {}, [this](std::uint32_t corner) { return points_[corner].x; });
    }

    std::vector<Triangle> triangles() {
        std::vector<Triangle> result;
        std::uint32_t corner = 0;
        std::size_t misses = 0;
        for (std::size_t left = points_.size(); left >= 3;) {
            // An outline that crosses itself runs out of ears; the rest of it is then cut as it comes.
            const bool stuck = misses >= 2 * left;
            const bool flatWillDo = misses >= left && turnAt(corner) == 0;
            if (left == 3 || stuck || flatWillDo || isEar(corner)) {
                result.push_back({previous_[corner], corner, next_[corner]});
                next_[previous_[corner]] = next_[corner];
                previous_[next_[corner]] = previous_[corner];
                clipped_[corner] = true;
                --left;
                misses = stuck ? misses : 0;
                // Skipping a corner keeps the triangles small, and with them the search for dents.
                corner = next_[corner];
            } else {
                ++misses;
            }
            corner = next_[corner];
        }
        return result;
    }

private:
    [[nodiscard]] double turnAt(std::uint32_t corner) const {
        return turn(points_[previous_[corner]], points_[corner], points_[next_[corner]]);
    }

    [[nodiscard]] bool isEar(std::uint32_t corner) const {
        const glm::dvec2 a = points_[previous_[corner]];
        const glm::dvec2 b = points_[corner];
        const glm::dvec2 c = points_[next_[corner]];
        if (turn(a, b, c) <= 0) {
            return false;
        }
        const double right = std::max({a.x, b.x, c.x});
        auto dent = std::ranges::lower_bound(dents_, std::min({a.x, b.x, c.x}), {},
                                             [this](std::uint32_t other) { return points_[other].x; });
        for (; dent != dents_.end() && points_[*dent].x <= right; ++dent) {
            const glm::dvec2 p = points_[*dent];
            // An outline visits a point twice where a bridge leads to a hole.
            if (!clipped_[*dent] && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && p != a &&
                p != b && p != c) {
                return false;
            }
        }
        return true;
    }

    std::vector<glm::dvec2> points_;
    std::vector<std::uint32_t> previous_;
    std::vector<std::uint32_t> next_;
    std::vector<bool> clipped_;
    /// The corners that are not convex, by x. Only these can lie inside an ear.
    std::vector<std::uint32_t> dents_;
};

} // namespace

bool fanCovers(std::span<const glm::vec3> outline) {
    const glm::dvec3 normal = areaNormalOf(outline);
    for (std::size_t corner = 1; corner + 1 < outline.size(); ++corner) {
        if (glm::dot(fanNormal(outline, corner), normal) <= 0) {
            return false;
        }
    }
    return true;
}

std::vector<Triangle> triangulatePolygon(std::span<const glm::vec3> outline) {
    const glm::dvec3 normal = areaNormalOf(outline);
    if (std::isnormal(glm::length(normal)) && !fanCovers(outline)) {
        return EarClipper(flattened(outline, normal)).triangles();
    }
    std::vector<Triangle> fan;
    for (std::uint32_t corner = 1; corner + 1 < outline.size(); ++corner) {
        fan.push_back({0, corner, corner + 1});
    }
    return fan;
}

} // namespace partscope
