#include "features/edges/cut_curves.h"

#include "geometry/curve.h"
#include "geometry/vectors.h"

namespace partscope {
namespace {

glm::dvec3 ontoFace(const Plane& plane, const Feature& face, glm::dvec3 point) {
    point = plane.footOf(point);
    for (int round = 0; round < 12; ++round) {
        const auto [distance, gradient] = offsetWithin(plane, *face.surface, point);
        if (glm::length(gradient) > 1e-3) {
            point -= distance * gradient / glm::dot(gradient, gradient);
        }
    }
    return point;
}

/// The centre of the cut near a point, if the cut is round.
std::optional<glm::dvec3> centreOfCut(const Plane& plane, const Feature& face, const glm::dvec3& near) {
    const CadFace& surface = *face.surface;
    if (surface.kind == CadFace::Kind::Sphere) {
        return plane.footOf(surface.point);
    }
    const double slack = slackOf(face);
    const double cosine = glm::dot(surface.direction, plane.normal);
    if (surface.kind != CadFace::Kind::Plane && glm::length(glm::cross(surface.direction, plane.normal)) < slack) {
        return surface.point - plane.heightOf(surface.point) / cosine * surface.direction;
    }
    if (surface.kind == CadFace::Kind::Torus && std::abs(cosine) < slack &&
        std::abs(plane.heightOf(surface.point)) < slack * surface.radius) {
        return surface.point + surface.radius * directionOf(squareTo(surface.direction, near - surface.point));
    }
    return std::nullopt;
}

bool isCutStraight(const Plane& plane, const Feature& face) {
    const CadFace& surface = *face.surface;
    const bool alongAxis = std::abs(glm::dot(surface.direction, plane.normal)) < slackOf(face);
    return surface.kind == CadFace::Kind::Plane || (surface.kind == CadFace::Kind::Cylinder && alongAxis) ||
           (surface.kind == CadFace::Kind::Cone && std::abs(plane.heightOf(surface.point)) < slackOf(face) * face.size);
}

/// Curves that touch do so on the line between their centres.
glm::dvec3 touchingPoint(const Plane& plane, const Feature& a, const Feature& b, const glm::dvec3& start) {
    const auto first = centreOfCut(plane, a, start);
    const auto second = centreOfCut(plane, b, start);
    if (!first && !second) {
        return start;
    }
    const glm::dvec3 centre = first ? *first : *second;
    const Feature& other = first ? b : a;
    if (!(first && second) && !isCutStraight(plane, other)) {
        return start;
    }
    const glm::dvec3 way =
        directionOf(first && second ? *second - *first : offsetWithin(plane, *other.surface, start).gradient);
    const glm::dvec3 touching = centre + way * glm::dot(start - centre, way);
    return glm::distance(touching, start) < 1e-3 * glm::distance(centre, start) ? touching : start;
}

} // namespace

glm::dvec3 cornerOfCut(const Plane& plane, const Feature& face, const Feature* other, const glm::dvec3& start) {
    glm::dvec3 point = plane.footOf(start);
    for (int round = 0; other && other->surface && round < 12; ++round) {
        const Offset a = offsetWithin(plane, *face.surface, point);
        const Offset b = offsetWithin(plane, *other->surface, point);
        const double sine = glm::dot(glm::cross(a.gradient, b.gradient), plane.normal);
        if (std::abs(sine) < 0.01) {
            return ontoFace(plane, face, touchingPoint(plane, face, *other, start));
        }
        point += stepOntoBoth(a, b);
    }
    return ontoFace(plane, face, glm::distance(point, start) < 0.1 * face.size ? point : start);
}

CadEdge curveOfCut(const Plane& plane, const Feature& face, const glm::dvec3& start, const glm::dvec3& end,
                   PointSpan way) {
    if (const auto centre = centreOfCut(plane, face, start)) {
        double turning = 0;
        for (std::size_t i = 1; i < way.size(); ++i) {
            turning += glm::dot(glm::cross(way[i - 1] - *centre, way[i] - *centre), plane.normal);
        }
        const double radius =
            face.surface->kind == CadFace::Kind::Cylinder ? face.surface->radius : glm::distance(start, *centre);
        return arcAbout(*centre, turning < 0 ? -plane.normal : plane.normal, radius, start, end);
    }
    return isCutStraight(plane, face) && start != end ? lineBetween(start, end) : CadEdge{.start = start, .end = end};
}

} // namespace partscope
