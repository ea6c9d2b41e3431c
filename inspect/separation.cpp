#include "inspect/separation.h"

#include "geometry/ray_cast.h"

#include <algorithm>

namespace partscope {
namespace {

using Kind = Feature::Kind;

/// From the corners of `a` to all of `b`, and between the insides of their sides; zero if a side of `a` passes through
/// `b`.
double oneWay(const Corners& a, const Corners& b) {
    double least = INFINITY;
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec3 u = a[(i + 1) % 3] - a[i];
        if (intersect({a[i], u, 0, 1}, b)) {
            return 0;
        }
        least = std::min(least, glm::distance(closestOnTriangle(b, a[i]), a[i]));
        for (std::size_t k = 0; k < 3; ++k) {
            const glm::dvec3 v = b[(k + 1) % 3] - b[k];
            const glm::dvec3 across = glm::cross(u, v);
            if (const double t = glm::dot(glm::cross(b[k] - a[i], v), across) / glm::dot(across, across);
                t > 0 && t < 1) {
                least = std::min(least, glm::distance(closestOnSegment(b[k], b[k] + v, a[i] + t * u), a[i] + t * u));
            }
        }
    }
    return least;
}

Box boundsOf(std::span<const Corners> pieces) {
    Box box;
    for (const Corners& piece : pieces) {
        for (const glm::dvec3& corner : piece) {
            box.add(corner);
        }
    }
    return box;
}

double gapBetween(const Box& a, const Box& b) {
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

/// Halves the larger set, nearer half first, and gives up on halves that cannot beat `least`.
void lower(double& least, std::span<Corners> a, std::span<Corners> b, const Progress& progress) {
    if (a.size() == 1 && b.size() == 1) {
        least = std::min({least, oneWay(a[0], b[0]), oneWay(b[0], a[0])});
        return;
    }
    progress.throwIfCancelled();
    if (a.size() < b.size()) {
        std::swap(a, b);
    }
    const glm::dvec3 size = boundsOf(a).size();
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return size[each]; });
    std::ranges::nth_element(a, a.begin() + std::ssize(a) / 2, {},
                             [&](const Corners& piece) { return (piece[0] + piece[1] + piece[2])[axis]; });
    const Box other = boundsOf(b);
    std::array halves{a.first(a.size() / 2), a.subspan(a.size() / 2)};
    std::array gaps{gapBetween(boundsOf(halves[0]), other), gapBetween(boundsOf(halves[1]), other)};
    for (const bool second : {gaps[1] < gaps[0], gaps[1] >= gaps[0]}) {
        if (gaps[second] < least) {
            lower(least, halves[second], b, progress);
        }
    }
}

bool isFlat(const Feature& feature) {
    return feature.kind == Kind::Plane || feature.kind == Kind::Circle;
}

/// The angle, in radians, within which the feature's direction is known.
double slackOf(const Feature& feature) {
    return 1e-5 + 4 * feature.rms.value_or(0) / boundsOf(feature.pieces).diagonal();
}

std::optional<double> parallelDistance(const Feature& a, const Feature& b, double between) {
    const double slack = slackOf(a) + slackOf(b);
    const glm::dvec3 apart = *b.centre - *a.centre;
    if (a.kind == Kind::Plane || b.kind == Kind::Plane) {
        const Feature& other = a.kind == Kind::Plane ? b : a;
        const bool parallel =
            (isFlat(other) && between < slack) || (other.kind != Kind::Plane && between > glm::radians(90.0) - slack);
        return parallel ? std::optional(std::abs(glm::dot(apart, *(a.kind == Kind::Plane ? a : b).direction)))
                        : std::nullopt;
    }
    const double betweenAxes = glm::length(glm::cross(apart, *a.direction));
    // The two rims of one hole are a depth apart.
    const bool coaxialCircles = isFlat(a) && isFlat(b) && betweenAxes < slack * glm::length(apart);
    return between < slack ? std::optional(coaxialCircles ? glm::length(apart) : betweenAxes) : std::nullopt;
}

} // namespace

Separation separationOf(const Feature& a, const Feature& b, const Progress& progress) {
    Separation separation{INFINITY};
    if (a.direction && b.direction) {
        const double between = std::atan2(glm::length(glm::cross(*a.direction, *b.direction)),
                                          std::abs(glm::dot(*a.direction, *b.direction)));
        separation.angle = isFlat(a) == isFlat(b) ? glm::degrees(between) : 90 - glm::degrees(between);
        if (const auto distance = parallelDistance(a, b, between)) {
            separation.distance = *distance;
            return separation;
        }
    }
    std::vector<Corners> first = a.pieces;
    std::vector<Corners> second = b.pieces;
    lower(separation.distance, first, second, progress);
    const auto isCurved = [](Kind kind) { return kind != Kind::Point && kind != Kind::Line && kind != Kind::Plane; };
    separation.onFacets = isCurved(a.kind) || isCurved(b.kind);
    return separation;
}

} // namespace partscope
