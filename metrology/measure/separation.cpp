#include "metrology/measure/separation.h"

#include "geometry/curve.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <numbers>

namespace partscope {
namespace {

constexpr double rightAngle = std::numbers::pi / 2;

bool isFlat(const Feature& feature) {
    return feature.kind == FeatureKind::Plane || feature.kind == FeatureKind::Circle;
}

bool isHole(const Feature& feature) {
    return feature.kind == FeatureKind::Circle || (feature.direction && feature.concave);
}

/// Between the directions, from 0 to a right angle.
double tiltBetween(const Feature& a, const Feature& b) {
    const double angle = radiansBetween(*a.direction, *b.direction);
    return std::min(angle, std::numbers::pi - angle);
}

double slackBetween(const Feature& a, const Feature& b) {
    return std::max(slackOf(a), slackOf(b)) + std::min({slackOf(a), slackOf(b), 1e-3});
}

glm::dvec3 onAxisOf(const Feature& feature, const glm::dvec3& point) {
    return point + squareTo(*feature.direction, *feature.centre - point);
}

/// The ends of the shortest line between two axes that are not parallel.
Ends commonNormal(const Feature& a, const Feature& b) {
    const glm::dvec3 across = glm::cross(*a.direction, *b.direction);
    const glm::dvec3 first = *a.centre + *a.direction *
                                             glm::dot(glm::cross(*b.centre - *a.centre, *b.direction), across) /
                                             glm::dot(across, across);
    return {first, onAxisOf(b, first)};
}

std::optional<Ends> toPlane(const Feature& other, const Feature& plane) {
    const double slack = slackBetween(other, plane);
    const bool parallel =
        other.direction && (other.kind == FeatureKind::Plane ? tiltBetween(other, plane) < slack
                                                             : tiltBetween(other, plane) > rightAngle - slack);
    if (!parallel && other.kind != FeatureKind::Point && other.kind != FeatureKind::Circle) {
        return std::nullopt;
    }
    const glm::dvec3 step = glm::dot(*plane.centre - *other.centre, *plane.direction) * *plane.direction;
    const glm::dvec3 from = other.kind == FeatureKind::Plane ? other.point : *other.centre;
    return Ends{from, from + step};
}

std::optional<Ends> betweenAxes(const Feature& a, const Feature& b) {
    const double slack = slackBetween(a, b);
    const double tilt = tiltBetween(a, b);
    const bool circles = a.kind == FeatureKind::Circle && b.kind == FeatureKind::Circle;
    const Ends centres{*a.centre, *b.centre};
    if (tilt < slack) {
        // The shorter one's middle is known best.
        const Ends across =
            a.size <= b.size ? Ends{*a.centre, onAxisOf(b, *a.centre)} : Ends{onAxisOf(a, *b.centre), *b.centre};
        // The two rims of one hole are a depth apart.
        return circles && lengthOf(across) < slack * lengthOf(centres) + a.rounding + b.rounding ? centres : across;
    }
    if (circles) {
        return centres;
    }
    if (!(isHole(a) && (isHole(b) || b.kind == FeatureKind::Line)) && !(isHole(b) && a.kind == FeatureKind::Line)) {
        return std::nullopt;
    }
    if (tilt < rightAngle - slack && (a.kind == FeatureKind::Circle || b.kind == FeatureKind::Circle)) {
        return a.kind == FeatureKind::Circle ? Ends{*a.centre, onAxisOf(b, *a.centre)}
                                             : Ends{onAxisOf(a, *b.centre), *b.centre};
    }
    return commonNormal(a, b);
}

std::optional<std::array<glm::dvec3, 3>> armsOf(const Feature& a, const Feature& b) {
    if (a.kind != b.kind || tiltBetween(a, b) < slackBetween(a, b)) {
        return std::nullopt;
    }
    if (a.kind == FeatureKind::Line) {
        const Ends crossing = commonNormal(a, b);
        const bool cross = lengthOf(crossing) <= slackBetween(a, b) * (a.size + b.size);
        const auto end = [&](const Feature& line) {
            return glm::distance(line.point, crossing[0]) > 1e-3 * line.size ? line.point : *line.centre;
        };
        return cross ? std::optional(std::array{end(a), crossing[0], end(b)}) : std::nullopt;
    }
    if (a.kind != FeatureKind::Plane) {
        return std::nullopt;
    }
    const glm::dvec3 hinge = glm::normalize(glm::cross(*a.direction, *b.direction));
    const glm::dvec3 within = glm::cross(hinge, *a.direction);
    const glm::dvec3 corner =
        a.point + within * glm::dot(b.point - a.point, *b.direction) / glm::dot(within, *b.direction);
    return std::array{a.point, corner, corner + squareTo(hinge, b.point - corner)};
}

/// The points that a zone must hold: an axis's ends, or what sticks out furthest of a plane.
std::vector<glm::dvec3> boundingPointsOf(const Feature& feature) {
    if (feature.kind != FeatureKind::Plane) {
        const glm::dvec3 half = *feature.direction * *feature.length / 2.0;
        return {*feature.centre - half, *feature.centre + half};
    }
    std::vector<glm::dvec3> points = feature.outermost;
    for (const CadEdge& curve : points.empty() ? feature.outline : std::vector<CadEdge>()) {
        for (const glm::dvec3& point : pointsAlong(curve)) {
            points.push_back(*feature.centre + squareTo(*feature.direction, point - *feature.centre));
        }
    }
    return points;
}

double widthAlong(const glm::dvec3& direction, const std::vector<glm::dvec3>& points) {
    const auto height = [&](const glm::dvec3& point) { return glm::dot(point - points.front(), direction); };
    const auto [low, high] = std::ranges::minmax(points, {}, height);
    return height(high) - height(low);
}

/// The zone's planes are parallel to `axis`, and free to turn about it.
double leastWidthAbout(const glm::dvec3& axis, const glm::dvec3& normal, const std::vector<glm::dvec3>& points) {
    const glm::dvec3 start = directionOf(squareTo(axis, normal));
    const auto width = [&](double turn) {
        return widthAlong(std::cos(turn) * start + std::sin(turn) * glm::cross(axis, start), points);
    };
    double low = -0.02;
    double high = 0.02;
    for (int round = 0; round < 50; ++round) {
        const double third = (high - low) / 3;
        if (width(low + third) < width(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return std::min(width(0), width(low));
}

} // namespace

std::optional<Ends> squareDistanceBetween(const Feature& a, const Feature& b) {
    if (a.kind == FeatureKind::Point && b.kind == FeatureKind::Point) {
        return Ends{*a.centre, *b.centre};
    }
    if (a.kind == FeatureKind::Plane) {
        // The first is the datum, so of two planes it is the endless one.
        const auto back = toPlane(b, a);
        return back ? std::optional(Ends{(*back)[1], (*back)[0]}) : std::nullopt;
    }
    if (b.kind == FeatureKind::Plane) {
        return toPlane(a, b);
    }
    return a.direction && b.direction ? betweenAxes(a, b) : std::nullopt;
}

std::optional<Opening> openingBetween(const Feature& a, const Feature& b) {
    if (!a.direction || !b.direction) {
        return std::nullopt;
    }
    const double tilt = glm::degrees(tiltBetween(a, b));
    Opening opening{isFlat(a) == isFlat(b) ? tilt : 90 - tilt, armsOf(a, b)};
    if (const auto& arms = opening.arms; arms && glm::dot((*arms)[0] - (*arms)[1], (*arms)[2] - (*arms)[1]) < 0) {
        opening.degrees = 180 - tilt;
    }
    return opening;
}

bool isOriented(const Feature& feature, const Feature& datum) {
    const auto counts = [](const Feature& each) { return each.direction && each.kind != FeatureKind::Circle; };
    return counts(feature) && counts(datum) &&
           std::abs(tiltBetween(feature, datum) - rightAngle / 2) > rightAngle / 2 - glm::radians(2.0);
}

std::optional<Orientation> orientationOf(const Feature& feature, const Feature& datum) {
    const std::vector<glm::dvec3> points =
        isOriented(feature, datum) ? boundingPointsOf(feature) : std::vector<glm::dvec3>();
    if (points.empty()) {
        return std::nullopt;
    }
    const glm::dvec3 axis = *datum.direction;
    const bool aligned = tiltBetween(feature, datum) < rightAngle / 2;
    Orientation orientation{aligned == (isFlat(feature) == isFlat(datum))};
    if (aligned == isFlat(feature)) {
        orientation.zone = widthAlong(axis, points);
    } else {
        orientation.zone = isFlat(feature) ? leastWidthAbout(axis, *feature.direction, points)
                                           : glm::length(squareTo(axis, points[1] - points[0]));
    }
    return orientation;
}

} // namespace partscope
