#include "geometry/query/trimmed_faces.h"

#include "geometry/exact_surface.h"
#include "geometry/extent.h"
#include "geometry/query/edge_finder.h"
#include "geometry/vectors.h"

namespace partscope {
namespace {

/// Of 2.6°. Faces that meet at less have no well-defined line in common.
constexpr double tangentSine = 0.045;

/// How far the surface through a triangle's corners, square to their normals, stands off it.
double sagByNormals(const Mesh& mesh, const Triangle& triangle) {
    double sag = 0;
    for (std::size_t from = 2, to = 0; to < 3 && !mesh.normals.empty(); from = to++) {
        const glm::dvec3 side = mesh.positions[triangle[to]] - mesh.positions[triangle[from]];
        const glm::dvec3 turn = mesh.normals[triangle[to]] - mesh.normals[triangle[from]];
        sag = std::max(sag, std::abs(glm::dot(side, turn)) / 8);
    }
    // The middle of a triangle on a sphere is this much further off than the middles of its sides.
    return sag * 4 / 3;
}

/// How far the curve through an edge's polyline stands off its steps, by how sharply they turn.
double sagOf(const CadEdge& edge, const CadShape& cad) {
    double sag = 0;
    for (std::uint32_t i = edge.firstPoint + 2; i < edge.firstPoint + edge.pointCount; ++i) {
        const glm::dvec3 middle = cad.edgePoints[i - 1];
        sag = std::max(sag, glm::distance(middle, closestOnSegment(cad.edgePoints[i - 2], cad.edgePoints[i], middle)));
    }
    return sag / 3;
}

} // namespace

glm::dvec3 BorderCurve::nearestTo(glm::dvec3 point) const {
    if (is(CadEdge::Kind::Circle)) {
        const glm::dvec3 radial = squareTo(edge->direction, point - edge->centre);
        return glm::length(radial) > 0 ? edge->centre + edge->radius * glm::normalize(radial) : point;
    }
    for (int round = 0; round < 4 && left && right && !is(CadEdge::Kind::Line); ++round) {
        const Offset a = offsetFrom(*left, point);
        const Offset b = offsetFrom(*right, point);
        const double sine = glm::length(glm::cross(a.gradient, b.gradient));
        // Where faces meet at a tangent, it hardly matters where along them the border runs.
        point += sine < tangentSine ? -a.distance * a.gradient : stepOntoBoth(a, b);
    }
    return point;
}

void BorderCurve::follow(const glm::dvec3& to, double tolerance, std::vector<glm::dvec3>& points, int depth) const {
    const glm::dvec3 from = points.back();
    const glm::dvec3 middle = nearestTo((from + to) / 2.0);
    const double bulge = glm::distance(middle, (from + to) / 2.0);
    // The first split is not left to the bulge: an S-shaped stretch has none in its middle.
    const bool mayWind = depth == 0 && (is(CadEdge::Kind::Freeform) || is(CadEdge::Kind::Ellipse));
    if ((bulge > tolerance || mayWind) && bulge < glm::distance(from, to) && depth < 8) {
        follow(middle, tolerance, points, depth + 1);
        follow(to, tolerance, points, depth + 1);
    } else {
        points.push_back(to);
    }
}

TrimmedFaces::TrimmedFaces(const Body& body, double tolerance, const Progress& progress)
    : mesh_(body.mesh), tolerance_(tolerance), rounding_(roundingOf(body.mesh)), error_(tolerance + rounding_ / 4) {
    measureFaces();
    traceBorders(body.topology(progress), progress);
    // The sag was only sampled.
    sag_ = 1.5 * sag_ + tolerance + rounding_;
}

void TrimmedFaces::measureFaces() {
    surfaces_.resize(mesh_.triangles.size());
    for (const CadFace& face : mesh_.cad->faces) {
        const bool known = face.kind != CadFace::Kind::Freeform;
        double fromSurface = 0;
        double byNormals = 0;
        for (std::uint32_t i = face.firstTriangle; i < face.firstTriangle + face.triangleCount; ++i) {
            fromSurface = known ? std::max(fromSurface, sagFrom(face, cornersOf(i))) : 0;
            byNormals = std::max(byNormals, sagByNormals(mesh_, mesh_.triangles[i]));
        }
        // A face may lie on the inner sheet of a torus that crosses its own axis.
        if (known && (face.kind != CadFace::Kind::Torus || face.radius >= face.tubeRadius ||
                      fromSurface <= 2 * byNormals + rounding_)) {
            std::fill_n(surfaces_.begin() + face.firstTriangle, face.triangleCount, &face);
            sag_ = std::max(sag_, fromSurface);
        } else {
            error_ = std::max(error_, byNormals);
        }
    }
}

void TrimmedFaces::traceBorders(const Topology& topology, const Progress& progress) {
    const EdgeFinder edges(mesh_, rounding_, progress);

    for (std::uint32_t triangle = 0; triangle < mesh_.triangles.size(); ++triangle) {
        progress.throwIfCancelled();
        firstBorders_.push_back(static_cast<std::uint32_t>(borders_.size()));
        const Triangle joints = topology.jointsOf(triangle);
        const Corners corners = cornersOf(triangle);
        for (std::size_t from = 2, to = 0; to < 3 && !isCollapsed(joints); from = to++) {
            std::optional<std::uint32_t> beyond;
            for (const std::uint32_t other : topology.trianglesAt(joints[to])) {
                beyond = topology.jointsFrom(joints[to], other)[1] == joints[from] ? other : beyond;
            }
            if (beyond && cadFaceOf(mesh_, *beyond) == cadFaceOf(mesh_, triangle)) {
                continue;
            }
            const Triangle& vertices = mesh_.triangles[triangle];
            const BorderCurve curve{edges.along(corners[from], corners[to]), surfaces_[triangle],
                                    beyond ? surfaces_[*beyond] : nullptr};
            Border& border = borders_.emplace_back(Border{{corners[from]}, triangle, beyond, curve});
            curve.follow(corners[to], tolerance_, border.points);
            for (const glm::dvec3& point : border.points) {
                border.bulge =
                    std::max(border.bulge, glm::distance(point, closestOnSegment(corners[from], corners[to], point)));
            }
            sag_ = std::max(sag_, border.bulge);
            if ((!curve.left || !curve.right) &&
                (curve.is(CadEdge::Kind::Freeform) || curve.is(CadEdge::Kind::Ellipse)) &&
                mesh_.positions[vertices[from]] == mesh_.cad->edgePoints[curve.edge->firstPoint + 1]) {
                error_ = std::max(error_, sagOf(*curve.edge, *mesh_.cad));
            }
        }
    }
    firstBorders_.push_back(static_cast<std::uint32_t>(borders_.size()));
}

Corners TrimmedFaces::cornersOf(std::uint32_t triangle) const {
    const auto [a, b, c] = mesh_.cornersOf(mesh_.triangles[triangle]);
    return {mesh_.origin + a, mesh_.origin + b, mesh_.origin + c};
}

glm::dvec3 TrimmedFaces::normalAt(std::uint32_t triangle, const glm::dvec3& place) const {
    if (const CadFace* face = surfaces_[triangle]) {
        return outwardOffset(*face, place).gradient;
    }
    if (mesh_.normals.empty()) {
        return directionOf(crossOfSides(cornersOf(triangle)));
    }
    // The exact normals at the corners: a sliver's own may point anywhere.
    glm::dvec3 normal(0);
    for (const std::uint32_t vertex : mesh_.triangles[triangle]) {
        normal += mesh_.normals[vertex];
    }
    return directionOf(normal);
}

TrimmedFaces::OnBorder TrimmedFaces::nearestBorder(const glm::dvec3& point, std::span<const std::uint32_t> near,
                                                   double reach) const {
    OnBorder nearest{.distance = reach};
    for (const std::uint32_t triangle : near) {
        for (std::uint32_t number = firstBorders_[triangle]; number < firstBorders_[triangle + 1]; ++number) {
            const Border& border = borders_[number];
            const std::vector<glm::dvec3>& points = border.points;
            if (glm::distance(point, closestOnSegment(points.front(), points.back(), point)) >
                nearest.distance + border.bulge + rounding_) {
                continue;
            }
            for (std::size_t i = 1; i < points.size(); ++i) {
                const glm::dvec3 there = closestOnSegment(points[i - 1], points[i], point);
                const double distance = glm::distance(there, point);
                // Both steps at a corner have a say in which way is away.
                const bool same = nearest.border && glm::distance(there, nearest.point) <= rounding_;
                if (distance < nearest.distance || same) {
                    const glm::dvec3 away =
                        glm::cross(glm::normalize(points[i] - points[i - 1]), normalAt(triangle, there));
                    nearest = {&border, there, distance, same ? nearest.away + away : away};
                }
            }
        }
    }
    if (const Border* border = nearest.border) {
        nearest.atCorner = glm::distance(nearest.point, border->points.front()) <= rounding_ / 4 ||
                           glm::distance(nearest.point, border->points.back()) <= rounding_ / 4;
        // From the traced steps onto the curve itself.
        const glm::dvec3 exact = nearest.atCorner ? nearest.point : border->curve.nearestTo(nearest.point);
        if (glm::distance(exact, nearest.point) <= 2 * tolerance_ + rounding_) {
            nearest.point = exact;
            nearest.distance = glm::distance(exact, point);
        }
    }
    return nearest;
}

/// `near` are of one face. None if the nearest place on its surface is beyond its border.
std::optional<SignedFoot> TrimmedFaces::footWithin(const glm::dvec3& point, std::span<const std::uint32_t> near) const {
    const CadFace* face = surfaces_[near.front()];
    SignedFoot foot{.point = point};
    if (face) {
        const Offset offset = outwardOffset(*face, point);
        foot = {point - offset.distance * offset.gradient, offset.gradient, offset.distance};
        if (face->kind == CadFace::Kind::Cone && glm::dot(foot.point - face->point, face->direction) < 0) {
            foot = footOnEdge(point, face->point, face->concave ? face->direction : -face->direction, 0);
        }
    }
    double gap = INFINITY;
    glm::dvec3 onFacet(0);
    for (const std::uint32_t triangle : near) {
        const glm::dvec3 there = closestOnTriangle(cornersOf(triangle), foot.point);
        if (const double distance = glm::distance(there, foot.point); distance < gap) {
            gap = distance;
            onFacet = there;
            foot.facet = triangle;
        }
    }
    if (!face) {
        foot = footOnEdge(point, onFacet, normalAt(foot.facet, onFacet), foot.facet);
        // On the border, the face beyond has a say in the sign.
        return nearestBorder(onFacet, near, error_).border ? std::nullopt : std::optional(foot);
    }
    if (gap > sag_ || glm::length(foot.normal) < 0.999) {
        return std::nullopt;
    }
    const OnBorder rim = nearestBorder(foot.point, near, 2 * sag_);
    return rim.border && glm::dot(foot.point - rim.point, rim.away) > 0 ? std::nullopt : std::optional(foot);
}

std::optional<SignedFoot>
TrimmedFaces::footOf(const glm::dvec3& point, std::span<const std::uint32_t> near,
                     const std::function<glm::dvec3(const glm::dvec3&)>& outwardAtCorner) const {
    std::optional<SignedFoot> nearest;
    const auto reach = [&] { return nearest ? std::abs(nearest->distance) : INFINITY; };
    OnBorder rim;
    while (!near.empty()) {
        const CadFace& face = *cadFaceOf(mesh_, near.front());
        const auto own =
            near.first(std::ranges::lower_bound(near, face.firstTriangle + face.triangleCount) - near.begin());
        near = near.subspan(own.size());
        if (const auto foot = footWithin(point, own)) {
            nearest = std::abs(foot->distance) < reach() ? foot : nearest;
        } else if (const OnBorder other = nearestBorder(point, own, std::min(rim.distance, reach())); other.border) {
            rim = other;
        }
    }
    // The traced border errs a little, which must not let it win against the face right beside it.
    if (!rim.border || rim.distance >= reach() - rounding_) {
        return nearest;
    }
    const Border& border = *rim.border;
    const glm::dvec3 outward = rim.atCorner ? outwardAtCorner(rim.point)
                                            : normalAt(border.triangle, rim.point) +
                                                  normalAt(border.beyond.value_or(border.triangle), rim.point);
    return footOnEdge(point, rim.point, outward, border.triangle);
}

} // namespace partscope
