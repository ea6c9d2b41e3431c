#include "geometry/query/furthest.h"

#include "geometry/exact_surface.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <numbers>

namespace partscope {
namespace {

std::span<const Triangle> trianglesOf(const Mesh& mesh, const CadFace& face) {
    return std::span(mesh.triangles).subspan(face.firstTriangle, face.triangleCount);
}

std::optional<glm::dvec3> topOf(const CadEdge& edge, const glm::dvec3& up) {
    const glm::dvec3 outward = squareTo(edge.direction, up);
    if (edge.kind != CadEdge::Kind::Circle || glm::length(outward) < 1e-7) {
        return std::nullopt;
    }
    const glm::dvec3 start = edge.start - edge.centre;
    const double angle = std::atan2(glm::dot(glm::cross(start, outward), edge.direction), glm::dot(start, outward));
    const bool onArc = (angle < 0 ? angle + 2 * std::numbers::pi : angle) * edge.radius <= edge.length;
    return onArc ? std::optional(edge.centre + edge.radius * glm::normalize(outward)) : std::nullopt;
}

/// Of the whole sphere or torus. Planes, cylinders and cones reach furthest at their edges.
std::optional<glm::dvec3> topOf(const Mesh& mesh, const CadFace& face, const glm::dvec3& up) {
    if (face.concave || face.triangleCount == 0) {
        return std::nullopt;
    }
    if (face.kind == CadFace::Kind::Sphere) {
        return face.point + face.radius * up;
    }
    if (face.kind != CadFace::Kind::Torus) {
        return std::nullopt;
    }
    glm::dvec3 outward = squareTo(face.direction, up);
    if (glm::length(outward) < 1e-7) {
        const glm::dvec3 middle = middleOf(mesh.cornersOf(mesh.triangles[face.firstTriangle]));
        outward = squareTo(face.direction, mesh.origin + middle - face.point);
    }
    return face.point + face.radius * glm::normalize(outward) + face.tubeRadius * up;
}

/// How far the curves and faces that are known only by their vertices rise over `top`, by the arcs through those.
double freeformRiseOver(const Body& body, const glm::dvec3& top, const glm::dvec3& up) {
    const Mesh& mesh = body.mesh;
    const double level = glm::dot(top - mesh.origin, up);
    const double reach = relativeFacetError * body.bounds.diagonal();
    const auto heightOf = [&](const glm::vec3& position) { return glm::dot(glm::dvec3(position), up) - level; };
    double rise = 0;
    for (const CadEdge& edge : mesh.cad->edges) {
        const auto points = std::span(mesh.cad->edgePoints).subspan(edge.firstPoint, edge.pointCount);
        for (std::size_t i = 2;
             i < points.size() && edge.kind != CadEdge::Kind::Line && edge.kind != CadEdge::Kind::Circle; ++i) {
            // The parabola through three heights, by the length along the edge.
            const double before = glm::distance(points[i - 2], points[i - 1]);
            const double after = glm::distance(points[i - 1], points[i]);
            const double slopeBefore = (heightOf(points[i - 1]) - heightOf(points[i - 2])) / before;
            const double bend =
                ((heightOf(points[i]) - heightOf(points[i - 1])) / after - slopeBefore) / (before + after);
            const double slope = slopeBefore + bend * before;
            if (bend < 0 && heightOf(points[i - 1]) > -reach) {
                const double peak = std::clamp(-slope / (2 * bend), -before, after);
                rise = std::max(rise, heightOf(points[i - 1]) + peak * (slope + bend * peak));
            }
        }
    }
    constexpr int steps = 6;
    for (const CadFace& face : mesh.cad->faces) {
        for (const Triangle& triangle :
             face.kind == CadFace::Kind::Freeform ? trianglesOf(mesh, face) : std::span<const Triangle>()) {
            const glm::dvec3 heights(heightOf(mesh.positions[triangle[0]]), heightOf(mesh.positions[triangle[1]]),
                                     heightOf(mesh.positions[triangle[2]]));
            for (int a = 0; a <= steps && std::max({heights.x, heights.y, heights.z}) > -reach; ++a) {
                for (int b = 0; a + b <= steps; ++b) {
                    const glm::dvec3 shares = glm::dvec3(a, b, steps - a - b) / double{steps};
                    rise = std::max(rise,
                                    glm::dot(heights, shares) + glm::dot(bulgeByNormals(mesh, triangle, shares), up));
                }
            }
        }
    }
    return std::min(rise, reach);
}

/// In the part's frame.
glm::dvec3 topOf(const Body& body, const glm::dvec3& up) {
    const Mesh& mesh = body.mesh;
    glm::dvec3 top = body.bounds.centre();
    double height = -std::numeric_limits<double>::infinity();
    for (const glm::vec3& position : mesh.positions) {
        if (const double own = glm::dot(glm::dvec3(position), up); own > height) {
            height = own;
            top = mesh.origin + glm::dvec3(position);
        }
    }
    if (!mesh.cad) {
        return top;
    }
    for (const CadEdge& edge : mesh.cad->edges) {
        const auto point = topOf(edge, up);
        top = point && glm::dot(*point - top, up) > 0 ? *point : top;
    }
    for (const CadFace& face : mesh.cad->faces) {
        if (const auto point = topOf(mesh, face, up); point && glm::dot(*point - top, up) > 0) {
            const double reach = 2 * relativeFacetError * body.bounds.diagonal();
            const Ray down{*point - mesh.origin, -up, -reach, reach};
            const auto isBelow = [&](const Triangle& each) {
                return intersect(down, mesh.cornersOf(each)).has_value();
            };
            top = std::ranges::any_of(trianglesOf(mesh, face), isBelow) ? *point : top;
        }
    }
    // The guess errs outward, so that a box holds the part, but not beyond the exact box.
    constexpr double caution = 1.5;
    const double room = glm::dot(body.bounds.centre() - top, up) + body.bounds.extentAlong(up) / 2;
    return top + up * std::clamp(room, 0.0, caution * freeformRiseOver(body, top, up));
}

glm::dvec3 upIn(const PlacedBody& part, const glm::dvec3& direction) {
    return glm::normalize(direction * glm::dmat3(part.transform));
}

/// No point of the part is further along `direction`.
double reachOf(const PlacedBody& part, const glm::dvec3& direction) {
    const Box& bounds = part.body->bounds;
    return glm::dot(glm::dvec3(part.transform * glm::dvec4(bounds.centre(), 1)), direction) +
           bounds.extentAlong(direction * glm::dmat3(part.transform)) / 2;
}

} // namespace

glm::dvec3 furthestAlong(std::span<const PlacedBody> parts, const glm::dvec3& direction) {
    const auto furthestOf = [&](const PlacedBody& part) {
        return glm::dvec3(part.transform * glm::dvec4(topOf(*part.body, upIn(part, direction)), 1));
    };
    const PlacedBody& likeliest =
        *std::ranges::max_element(parts, {}, [&](const PlacedBody& part) { return reachOf(part, direction); });
    glm::dvec3 furthest = furthestOf(likeliest);
    for (const PlacedBody& part : parts) {
        if (&part != &likeliest && reachOf(part, direction) > glm::dot(furthest, direction)) {
            const glm::dvec3 point = furthestOf(part);
            furthest = glm::dot(point - furthest, direction) > 0 ? point : furthest;
        }
    }
    return furthest;
}

bool freeformMayReachFurther(std::span<const PlacedBody> parts, const glm::dvec3& direction) {
    const glm::dvec3 furthest = furthestAlong(parts, direction);
    return std::ranges::any_of(parts, [&](const PlacedBody& part) {
        const Mesh& mesh = part.body->mesh;
        if (!mesh.cad) {
            return false;
        }
        const glm::dvec3 up = upIn(part, direction);
        const glm::dvec3 top = glm::dvec3(glm::inverse(part.transform) * glm::dvec4(furthest, 1)) - mesh.origin;
        const double level = glm::dot(top, up) - relativeFacetError * part.body->bounds.diagonal();
        const auto isHigh = [&](const glm::vec3& position) { return glm::dot(glm::dvec3(position), up) > level; };
        const auto faceIsHigh = [&](const CadFace& face) {
            return face.kind == CadFace::Kind::Freeform &&
                   std::ranges::any_of(trianglesOf(mesh, face), [&](const Triangle& triangle) {
                       return std::ranges::any_of(triangle, [&](std::uint32_t i) { return isHigh(mesh.positions[i]); });
                   });
        };
        const auto edgeIsHigh = [&](const CadEdge& edge) {
            return edge.kind != CadEdge::Kind::Line && edge.kind != CadEdge::Kind::Circle &&
                   std::ranges::any_of(std::span(mesh.cad->edgePoints).subspan(edge.firstPoint, edge.pointCount),
                                       isHigh);
        };
        return std::ranges::any_of(mesh.cad->faces, faceIsHigh) || std::ranges::any_of(mesh.cad->edges, edgeIsHigh);
    });
}

} // namespace partscope
