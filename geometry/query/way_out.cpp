#include "geometry/query/way_out.h"

#include "geometry/query/ray_cast.h"
#include "geometry/query/surface_sample.h"

namespace partscope {

namespace {

/// Enough to land a dozen under the head of a long bolt.
constexpr std::size_t raysPerPiece = 400;

std::vector<glm::dvec3> directionsFor(const PlacedBody& part) {
    std::vector<glm::dvec3> directions;
    for (const glm::dmat3& axes : {glm::dmat3(part.transform), glm::dmat3(1)}) {
        for (const int axis : {2, 1, 0}) {
            const glm::dvec3 along = glm::normalize(axes[axis]);
            if (std::ranges::none_of(directions,
                                     [&](const glm::dvec3& known) { return glm::dot(known, along) > 0.9999; })) {
                directions.insert(directions.end(), {along, -along});
            }
        }
    }
    return directions;
}

std::vector<SurfaceSample> samplesOn(const Piece& piece) {
    double area = 0;
    for (const PlacedBody& part : piece) {
        area += part.body->area;
    }
    std::vector<SurfaceSample> all;
    for (const PlacedBody& part : piece) {
        const Mesh& mesh = part.body->mesh;
        const auto count = static_cast<std::size_t>(area > 0 ? raysPerPiece * part.body->area / area : 0);
        const auto cornersOf = [&](std::uint32_t triangle) { return mesh.cornersOf(mesh.triangles[triangle]); };
        for (const SurfaceSample& sample :
             count > 0 ? sampleSurface(mesh.triangles.size(), cornersOf, count) : std::vector<SurfaceSample>()) {
            all.push_back({part.transform * glm::dvec4(mesh.origin + sample.point, 1),
                           glm::normalize(glm::dmat3(part.transform) * sample.normal)});
        }
    }
    return all;
}

} // namespace

std::vector<WayOut> waysOutOf(const Piece& piece, std::span<const Piece* const> others, const Progress& progress) {
    const PlacedBody& largest =
        *std::ranges::max_element(piece, {}, [](const PlacedBody& part) { return part.body->area; });
    // Rays start this far inside, so that they meet a face that touches.
    const double depth = 1e-3 * largest.body->bounds.transformed(largest.transform).diagonal();
    const std::vector<SurfaceSample> samples = samplesOn(piece);
    std::vector<WayOut> ways;
    for (const glm::dvec3& direction : directionsFor(largest)) {
        ways.push_back({direction, std::vector<int>(others.size())});
    }
    for (std::size_t other = 0; other < others.size(); ++other) {
        for (const PlacedBody& part : *others[other]) {
            const Mesh& mesh = part.body->mesh;
            if (mesh.isCloud()) {
                continue;
            }
            const Bvh& index = part.body->fineBvh(progress.silent());
            glm::dmat4 toPart = glm::inverse(part.transform);
            toPart[3] -= glm::dvec4(mesh.origin, 0);
            for (WayOut& way : ways) {
                for (const SurfaceSample& sample : samples) {
                    if (glm::dot(sample.normal, way.direction) > 0.2) {
                        Ray ray = Ray{sample.point - depth * sample.normal, way.direction}.transformed(toPart);
                        bool isBlocked = false;
                        index.along(ray, 0, [&](std::uint32_t triangle) {
                            if (const auto t = intersect(ray, mesh.cornersOf(mesh.triangles[triangle]))) {
                                isBlocked = true;
                                ray.to = *t;
                            }
                        });
                        way.blockedBy[other] += isBlocked ? 1 : 0;
                    }
                }
            }
        }
    }
    return ways;
}

} // namespace partscope
