#include "analysis/thickness/wall_gauge.h"

#include "geometry/exact_surface.h"
#include "geometry/query/ray_cast.h"
#include "geometry/topology.h"

#include <algorithm>

namespace partscope {
namespace {

/// Material that reaches this many times as far as flat sides would let it is no wedge.
constexpr double beyondEdge = 1.5;
/// A surface that falls away at more than this slope is round, not the flat side of a wedge.
constexpr double fallingSlope = 0.5;
/// The cosine of 15°. Faces further from parallel may make an edge of the part, not a wall.
constexpr double wallCosine = 0.9659;
/// Of 40°, which leaves out the usual chamfer.
constexpr double bulgeCosine = 0.766;
/// Of 61°, which takes in a groove of 60°.
constexpr double grooveCosine = 0.485;

/// Leaning a little keeps a ray off the edges of regular shapes, which would count twice.
Ray leaningFrom(const Ray& ray) {
    return {ray.origin, ray.direction + glm::length(ray.direction) * glm::dvec3(0.0541, 0.0692, 0.0478), ray.from};
}

} // namespace

WallGauge::WallGauge(const PlacedBody& part, const Bvh& index)
    : mesh_(part.body->mesh), index_(index), facesOutward_(part.body->solidity.facesOutward),
      squaring_(glm::inverse(glm::transpose(glm::dmat3(part.transform)) * glm::dmat3(part.transform))),
      rounding_(roundingOf(*part.body)) {}

Wall WallGauge::wallAt(std::uint32_t triangle, const glm::dvec3& point) const {
    Ray ray = inwardFrom(triangle, point);
    if (!std::isfinite(ray.from)) {
        return {INFINITY, point};
    }
    if (const CadFace* face = exactFaceOf(mesh_, triangle)) {
        const Offset offset = offsetFrom(*face, mesh_.origin + point);
        ray.origin -= offset.distance * offset.gradient;
        ray.direction = glm::sign(glm::dot(offset.gradient, ray.direction)) * stepAlong(offset.gradient);
    }
    const auto [t, far] = wayOut({point, ray.direction, ray.from});
    const double headStart = glm::dot(point - ray.origin, ray.direction) / glm::dot(ray.direction, ray.direction);
    return {std::isfinite(t) ? thicknessTo(far, ray, t + headStart, point) : t, ray.origin};
}

bool WallGauge::isBuried(std::uint32_t triangle, const glm::dvec3& point) const {
    const Ray inward = inwardFrom(triangle, point);
    // Just under the surface, so that a shell that only touches this one does not bury it.
    return facesOutward_ && std::isfinite(inward.from) && shellsLeftBy({inward.at(inward.from), -inward.direction}) > 1;
}

glm::dvec3 WallGauge::normalOf(std::uint32_t triangle) const {
    return crossOfSides(mesh_.cornersOf(mesh_.triangles[triangle]));
}

glm::dvec3 WallGauge::stepAlong(const glm::dvec3& normal) const {
    const glm::dvec3 direction = squaring_ * normal;
    return direction / std::sqrt(glm::dot(direction, normal));
}

Ray WallGauge::inwardFrom(std::uint32_t triangle, const glm::dvec3& point) const {
    Ray ray{point, -stepAlong(normalOf(triangle))};
    ray.from = 4 * rounding_ / glm::length(ray.direction);
    if (!facesOutward_ && std::isfinite(ray.from) && shellsLeftBy(ray) % 2 == 0) {
        ray.direction = -ray.direction;
    }
    return ray;
}

int WallGauge::shellsLeftBy(const Ray& ray) const {
    const Ray leaning = leaningFrom(ray);
    int count = 0;
    index_.along(leaning, 0, [&](std::uint32_t triangle) {
        count += exitsThrough(leaning, mesh_.cornersOf(mesh_.triangles[triangle]));
    });
    return count;
}

/// Shells that overlap are entered and left on the way. Where two touch, the wall of the first ends.
WallGauge::Passage WallGauge::wayOut(Ray ray) const {
    const double slack = ray.from / 2;
    for (int depth = 1; depth < 64;) {
        Passage entry;
        Passage exit;
        ray.to = INFINITY;
        index_.along(ray, 0, [&](std::uint32_t triangle) {
            if (const auto t = intersect(ray, mesh_.cornersOf(mesh_.triangles[triangle]))) {
                Passage& passage = !facesOutward_ || glm::dot(normalOf(triangle), ray.direction) > 0 ? exit : entry;
                passage = *t < passage.t ? Passage{*t, triangle} : passage;
                ray.to = std::min(ray.to, *t + slack);
            }
        });
        const bool leaves = exit.t <= ray.to;
        if (!std::isfinite(ray.to) || (leaves && depth == 1)) {
            return exit;
        }
        depth += (entry.t <= ray.to ? 1 : 0) - (leaves ? 1 : 0);
        ray.from = ray.to;
    }
    return {};
}

double WallGauge::thicknessTo(std::uint32_t triangle, const Ray& ray, double t, const glm::dvec3& point) const {
    const auto cosineWith = [&](const glm::dvec3& normal) {
        return std::abs(glm::dot(normal, ray.direction)) / std::sqrt(glm::dot(normal, squaring_ * normal));
    };
    glm::dvec3 normal = normalOf(triangle);
    const CadFace* face = exactFaceOf(mesh_, triangle);
    for (int round = 0; face && round < 4 && cosineWith(normal) > grooveCosine / 2; ++round) {
        const Offset offset = offsetFrom(*face, mesh_.origin + ray.at(t));
        normal = offset.gradient;
        t -= offset.distance / glm::dot(normal, ray.direction);
    }
    const double cosine = cosineWith(normal);
    const bool isWall =
        t > 0 && (cosine >= wallCosine || isNoEdge({point, ray.direction, ray.from}, t, normal, cosine));
    return isWall ? t : INFINITY;
}

/// Looks sideways from just under the surface, towards where the two sides would meet if they were flat.
bool WallGauge::isNoEdge(const Ray& ray, double t, const glm::dvec3& farNormal, double cosine) const {
    constexpr double depth = 0.1;
    if (cosine < grooveCosine || depth * t < ray.from) {
        return false;
    }
    const double sine = std::sqrt(1 - cosine * cosine);
    const glm::dvec3 outward = stepAlong(farNormal) * glm::sign(glm::dot(farNormal, ray.direction));
    const glm::dvec3 towardsEdge = (outward - cosine * ray.direction) / sine;
    const Passage ahead = wayOut({ray.at(depth * t), towardsEdge, ray.from});
    // The material goes on, as it does under a groove or a drill's point.
    if (ahead.t > beyondEdge * t * cosine / sine) {
        return std::isfinite(ahead.t);
    }
    const auto curvesIn = [&](const Passage& passage, const glm::dvec3& way) {
        const glm::dvec3 normal = normalOf(passage.triangle);
        return passage.t < t && glm::dot(normal, ray.direction) / glm::dot(normal, way) < -fallingSlope;
    };
    // The surface falls away on both sides, as on a limb, where a wedge has a flat side.
    return cosine >= bulgeCosine && curvesIn(ahead, towardsEdge) &&
           curvesIn(wayOut({ray.at(depth * t), -towardsEdge, ray.from}), -towardsEdge);
}

bool mayHaveBuriedFaces(const Mesh& mesh) {
    if (mesh.cad) {
        return mesh.cad->solids.size() > 1;
    }
    DisjointSets pieces = linkedVerticesOf(mesh);
    return std::ranges::any_of(mesh.triangles, [&](const Triangle& triangle) { return pieces.find(triangle[0]) != 0; });
}

} // namespace partscope
