#include "analysis/thickness/wall_gauge.h"

#include "geometry/exact_surface.h"
#include "geometry/query/closest.h"
#include "geometry/query/nearest_pieces.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

#include "geometry/query/grain.h"
#include <algorithm>
#include <numeric>

namespace partscope {

// The ball shrinks until nothing is within it (Ma, Bae and Choi, "3D medial axis point approximation using nearest
// neighbors and the normal field", 2012).

namespace {

/// The cosine of 15°: sides that are nearer to parallel make a wall.
constexpr double wallCosine = 0.9659;
/// Of 35°.
constexpr double ribCosine = 0.8192;
/// Of 50°. Sides that are nearer to parallel make a wedge, and blunter ones an edge. Faces that turn by less are one
/// side.
constexpr double wedgeCosine = 0.6428;
/// The facets of a rod leave its ball this much smaller than the way across.
constexpr double facetedRod = 1.25;
/// What reaches less far into the ball, for its radius, is passed over. Else all of a round part would have to be
/// tried.
constexpr double slack = 0.004;
constexpr int mostSteps = 300;

double diameterThrough(const glm::dvec3& point, const glm::dvec3& inward, const glm::dvec3& other) {
    const double depth = glm::dot(other - point, inward);
    return depth > 0 ? glm::dot(other - point, other - point) / depth : INFINITY;
}

/// Of the sides that a ball touches at the ends of this chord.
double parallelismOf(const glm::dvec3& chord, const glm::dvec3& inward) {
    return 2 * std::pow(glm::dot(directionOf(chord), inward), 2) - 1;
}

} // namespace

bool Gauging::isWall() const {
    return parallelism >= wallCosine && std::isfinite(thickness);
}

bool Gauging::isSlim() const {
    return parallelism >= ribCosine && std::isfinite(thickness);
}

bool WallGauge::isWallOrRib(const Gauging& place) const {
    return place.thickness > nothing() &&
           (place.isWall() || (place.isSlim() && place.thickness < longestSideOf(cornersOf(place.farTriangle))));
}

WallGauge::WallGauge(const Body& body, const Progress& progress)
    : mesh_(body.mesh), grain_(grainOf(mesh_)), turnedIndex_(grain_ ? bvhAlong(*grain_, mesh_, progress, 8) : Bvh()),
      index_(grain_ ? turnedIndex_ : body.fineBvh(progress)), rounding_(roundingOf(body)) {}

glm::dvec3 WallGauge::normalOf(std::uint32_t triangle) const {
    const Corners corners = cornersOf(triangle);
    const glm::dvec3 cross = crossOfSides(corners);
    return glm::length(cross) > 4 * rounding_ * longestSideOf(corners) ? glm::normalize(cross) : glm::dvec3(0);
}

double WallGauge::sagOf(std::uint32_t triangle) const {
    const CadFace* face = exactFaceOf(mesh_, triangle);
    const auto [a, b, c] = cornersOf(triangle);
    return face && face->kind != CadFace::Kind::Plane
               ? sagFrom(*face, {mesh_.origin + a, mesh_.origin + b, mesh_.origin + c})
               : 0;
}

WallGauge::Contact WallGauge::wayOut(const glm::dvec3& point, const glm::dvec3& inward) const {
    Ray ray{point, inward, -rounding_};
    Ray turned{inIndex(point), inIndex(inward), ray.from};
    Contact exit;
    index_.along(turned, 0, [&](std::uint32_t triangle) {
        const Corners corners = cornersOf(triangle);
        if (const auto t = intersect(ray, corners); t && glm::dot(crossOfSides(corners), inward) > 0) {
            // Right at the start lies the face of a body that only touches this one.
            if (*t > 4 * rounding_ || glm::dot(normalOf(triangle), inward) < 1 - 1e-9) {
                exit = {std::max(0.0, turned.to = ray.to = *t), ray.at(*t), triangle};
            }
        }
    });
    return exit;
}

double WallGauge::wayAcross(std::uint32_t triangle, const glm::dvec3& point) const {
    const glm::dvec3 inward = -normalOf(triangle);
    return inward == glm::dvec3(0) ? INFINITY : wayOut(point, inward).distance;
}

WallGauge::Contact WallGauge::shrunk(const glm::dvec3& point, const glm::dvec3& inward, Contact contact) const {
    glm::dvec3 centre(0);
    glm::dvec3 turnedCentre(0);
    double square = 0;
    const auto resize = [&] {
        centre = point + inward * contact.distance / 2.0;
        turnedCentre = inIndex(centre);
        square = std::pow((1 - slack) * contact.distance / 2, 2);
    };
    resize();
    int steps = mostSteps;
    index_.within(turnedCentre, square, steps, [&](std::uint32_t triangle) {
        const Corners corners = cornersOf(triangle);
        // Most lie wholly beyond the plane that touches the ball towards their first corner, which is quick to see.
        const glm::dvec3 towards = corners[0] - centre;
        const double own = glm::dot(towards, towards);
        const double least =
            std::min({own, glm::dot(corners[1] - centre, towards), glm::dot(corners[2] - centre, towards)});
        if (least > 0 && least * least > square * own) {
            return;
        }
        Touch touch = touchOf(corners, centre, square);
        if (touch.square >= square) {
            return;
        }
        const glm::dvec3 cross = crossOfSides(corners);
        if (-glm::dot(cross, inward) >= wedgeCosine * glm::length(cross)) {
            return;
        }
        // Right beside a face, each round only halves the ball.
        for (int round = 0; round < 40 && glm::distance(touch.point, point) > 2 * rounding_; ++round) {
            const double diameter = diameterThrough(point, inward, touch.point);
            if (diameter >= contact.distance * (1 - 1e-6)) {
                break;
            }
            contact = {diameter, touch.point, triangle};
            resize();
            touch = touchOf(corners, centre);
        }
    });
    // A search that was cut short may have stopped anywhere along a neighbouring face.
    if (steps < 0 && glm::dot(normalOf(contact.triangle), inward) < wedgeCosine) {
        contact.isAside = true;
    }
    return contact;
}

WallGauge::Contact WallGauge::onExactFace(const glm::dvec3& point, const glm::dvec3& inward, const Contact& contact,
                                          double sag) const {
    const Contact rough{diameterThrough(point, inward, contact.point), contact.point, contact.triangle};
    const CadFace* face = exactFaceOf(mesh_, contact.triangle);
    Contact exact = rough;
    for (int round = 0; face && round < 6 && std::isfinite(exact.distance); ++round) {
        exact.point = projectedOnto(*face, mesh_.origin + point + inward * exact.distance / 2.0) - mesh_.origin;
        exact.distance = diameterThrough(point, inward, exact.point);
    }
    // Any further, the ball touches the surface beyond the face's border.
    if (std::abs(exact.distance - rough.distance) <= 1.5 * (sag + sagOf(contact.triangle)) + 2 * rounding_) {
        return exact;
    }
    return std::isfinite(rough.distance) ? rough : contact;
}

Gauging WallGauge::at(std::uint32_t triangle, const glm::dvec3& point) const {
    glm::dvec3 inward = -normalOf(triangle);
    Gauging found{point, point};
    if (inward == glm::dvec3(0)) {
        return found;
    }
    if (const CadFace* face = exactFaceOf(mesh_, triangle)) {
        const Offset offset = outwardOffset(*face, mesh_.origin + point);
        found.near -= offset.distance * offset.gradient;
        inward = -offset.gradient;
    }
    const Contact exit = wayOut(point, inward);
    if (!std::isfinite(exit.distance)) {
        return found;
    }
    double way = glm::dot(exit.point - found.near, inward);
    glm::dvec3 farNormal = normalOf(exit.triangle);
    const CadFace* farFace = exactFaceOf(mesh_, exit.triangle);
    for (int round = 0; farFace && round < 4 && glm::dot(farNormal, inward) > wedgeCosine / 2; ++round) {
        const Offset offset = outwardOffset(*farFace, mesh_.origin + found.near + way * inward);
        farNormal = offset.gradient;
        way -= offset.distance / glm::dot(farNormal, inward);
    }
    const double sag = glm::distance(found.near, point);
    const Contact touched = shrunk(point, inward, exit);
    const bool onlyAhead = touched.distance == exit.distance;
    // So near to a knife's edge, the chord has no direction to speak of.
    const double facing = glm::dot(onlyAhead ? farNormal : normalOf(touched.triangle), inward);
    found.parallelism =
        onlyAhead || touched.distance < nothing() ? facing : parallelismOf(touched.point - point, inward);
    found.isNearEdge = touched.isAside || found.parallelism < wedgeCosine;
    const Contact ball = onlyAhead          ? Contact{way, found.near + way * inward}
                         : found.isNearEdge ? touched
                                            : onExactFace(found.near, inward, touched, sag);
    found.ball = std::max(0.0, ball.distance);
    found.far = ball.point;
    found.farTriangle = touched.triangle;
    const bool isFacetError = way <= found.ball + 1.5 * sagOf(exit.triangle) + 2 * rounding_ ||
                              (farFace && farFace == exactFaceOf(mesh_, touched.triangle) && !farFace->concave &&
                               way <= facetedRod * found.ball);
    // On the small rough facets of a tapered pin, nearly every place is near an edge.
    const bool isOnFacets = found.isNearEdge && !farFace && way > longestSideOf(cornersOf(exit.triangle));
    if (const double cosine = glm::dot(farNormal, inward);
        cosine >= (isOnFacets ? ribCosine : wallCosine) && (found.isNearEdge || isFacetError)) {
        return {found.near, found.near + way * inward,     found.ball, std::max(0.0, way),
                cosine,     way > facetedRod * found.ball, false,      exit.triangle};
    }
    found.thickness = found.isNearEdge ? INFINITY : found.ball;
    found.isBesideWall = way > 1.5 * found.ball;
    return found;
}

Gauging WallGauge::thinnestNear(std::uint32_t triangle, glm::dvec3 point, double step) const {
    Gauging best = at(triangle, point);
    const double longest = step;
    for (int round = 0; round < 200 && step > rounding_ && best.thickness > nothing(); ++round) {
        const glm::dvec3 normal = normalOf(triangle);
        const glm::dvec3 from = point;
        const glm::dmat3 frame = frameAbout(normal);
        for (int way = 0; way < 4; ++way) {
            // The axes turn, so that the search follows valleys and borders.
            const double angle = 0.7 * round + glm::radians(90.0 * way);
            const glm::dvec3 aim = from + step * (frame * glm::dvec3(std::cos(angle), std::sin(angle), 0));
            Touch foot{.square = step * step};
            std::uint32_t under = Topology::none;
            index_.around(inIndex(aim), foot.square, [&](std::uint32_t other) {
                if (const Touch touch = touchOf(cornersOf(other), aim, foot.square);
                    touch.square < foot.square && glm::dot(normalOf(other), normal) > wedgeCosine) {
                    foot = touch;
                    under = other;
                }
            });
            if (under == Topology::none) {
                continue;
            }
            foot.point = justInside(cornersOf(under), foot.point, rounding_);
            if (const Gauging next = at(under, foot.point); next.thickness < best.thickness - 1e-3 * rounding_) {
                best = next;
                triangle = under;
                point = foot.point;
            }
        }
        step = point == from ? step / 2 : std::min(longest, 1.5 * step);
    }
    // Sides that meet run out to nothing, though the search may not get there along a sliver.
    if (std::isfinite(best.thickness) &&
        lengthOf(nearestPointsOf(cornersOf(triangle), cornersOf(best.farTriangle))) < 4 * rounding_) {
        best.thickness = 0;
    }
    return best;
}

Gauging WallGauge::across(const glm::dvec3& point, std::span<const glm::dvec3> normals, const glm::dvec3& along,
                          double most) const {
    glm::dvec3 inward = -directionOf(std::reduce(normals.begin(), normals.end()));
    const double narrowest = glm::dot(
        -inward, std::ranges::min(normals, {}, [&](const glm::dvec3& normal) { return glm::dot(-inward, normal); }));
    const glm::dvec3 middle = inward;
    Gauging found{point, point};
    Contact contact = wayOut(point + nothing() * inward, inward);
    for (int round = 0; round < 6 && std::isfinite(contact.distance); ++round) {
        contact.distance = std::min(most, diameterThrough(point, inward, contact.point));
        contact = shrunk(point, inward, contact);
        const glm::dvec3 towards = directionOf(squareTo(along, contact.point - point));
        // At or beyond the faces' normals, the ball would be one of theirs.
        if (contact.isAside || contact.distance >= most ||
            radiansBetween(towards, middle) > std::acos(std::min(narrowest, 1.0)) - glm::radians(3.0)) {
            return found;
        }
        const bool hasSettled = glm::dot(towards, inward) > 1 - 1e-9;
        inward = towards;
        if (hasSettled) {
            break;
        }
    }
    if (std::isfinite(contact.distance)) {
        contact = onExactFace(point, inward, contact, 0);
        found = {point, contact.point, contact.distance, contact.distance, parallelismOf(contact.point - point, inward),
                 false};
    }
    return found;
}

} // namespace partscope
