#include "geometry/curve.h"

#include "geometry/query/closest.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <numbers>

namespace partscope {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;

/// Above zero, and up to a whole turn.
double angleTo(const CadEdge& arc, const glm::dvec3& point) {
    const glm::dvec3 from = arc.start - arc.centre;
    const glm::dvec3 to = point - arc.centre;
    const double angle = std::atan2(glm::dot(glm::cross(from, to), arc.direction), glm::dot(from, to));
    return angle > 0 ? angle : angle + wholeTurn;
}

glm::dvec3 levelWith(const CadEdge& arc, const glm::dvec3& point) {
    return arc.centre + arc.radius * directionOf(squareTo(arc.direction, point - arc.centre));
}

} // namespace

CadEdge lineBetween(const glm::dvec3& start, const glm::dvec3& end) {
    return {.kind = CadEdge::Kind::Line,
            .start = start,
            .end = end,
            .direction = directionOf(end - start),
            .length = glm::distance(start, end)};
}

CadEdge arcAbout(const glm::dvec3& centre, const glm::dvec3& axis, double radius, const glm::dvec3& start,
                 const glm::dvec3& end) {
    CadEdge arc{.kind = CadEdge::Kind::Circle, .centre = centre, .direction = axis, .radius = radius};
    arc.start = levelWith(arc, start);
    arc.end = levelWith(arc, end);
    arc.length = radius * (start == end ? wholeTurn : angleTo(arc, arc.end));
    return arc;
}

CadEdge reversedCurve(CadEdge curve) {
    std::swap(curve.start, curve.end);
    curve.direction = -curve.direction;
    return curve;
}

double radiansOf(const CadEdge& arc) {
    return arc.radius > 0 ? std::clamp(arc.length / arc.radius, 0.0, wholeTurn) : 0;
}

glm::dvec3 closestOnCurve(const CadEdge& curve, const glm::dvec3& point) {
    if (curve.kind != CadEdge::Kind::Circle) {
        return closestOnSegment(curve.start, curve.end, point);
    }
    // On the axis, all of the arc is equally near.
    if (glm::length(squareTo(curve.direction, point - curve.centre)) > 1e-9 * curve.radius &&
        angleTo(curve, point) * curve.radius <= curve.length) {
        return levelWith(curve, point);
    }
    return glm::distance(curve.start, point) <= glm::distance(curve.end, point) ? curve.start : curve.end;
}

glm::dvec3 tangentOf(const CadEdge& curve, const glm::dvec3& point) {
    return directionOf(curve.kind == CadEdge::Kind::Circle ? glm::cross(curve.direction, point - curve.centre)
                                                           : curve.end - curve.start);
}

std::vector<glm::dvec3> pointsAlong(const CadEdge& curve) {
    std::vector<glm::dvec3> points{curve.start};
    if (curve.kind == CadEdge::Kind::Circle) {
        const double sweep = radiansOf(curve);
        const int steps = 2 + static_cast<int>(sweep / wholeTurn * 94.5);
        const glm::dvec3 first = curve.start - curve.centre;
        for (int step = 1; step < steps; ++step) {
            const double angle = sweep * step / steps;
            points.push_back(curve.centre + std::cos(angle) * first +
                             std::sin(angle) * glm::cross(curve.direction, first));
        }
    }
    points.push_back(curve.end);
    return points;
}

} // namespace partscope
