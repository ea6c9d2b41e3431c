#include "analysis/slope/undercut.h"

#include "geometry/exact_surface.h"
#include "geometry/parallel.h"
#include "geometry/query/ray_cast.h"
#include "geometry/scalar_field.h"
#include "geometry/vectors.h"

#include <map>
#include <numeric>

namespace partscope {
namespace {

/// Rays start this share of the part's size off its surface, clear of facets that rounding has tilted. So a mould may
/// rub that much.
constexpr double leastOverhang = 1e-4;

bool isBlocked(const Mesh& mesh, const Bvh& bvh, Ray ray) {
    bool blocked = false;
    bvh.along(ray, 0, [&](std::uint32_t triangle) {
        if (!blocked && intersect(ray, mesh.cornersOf(mesh.triangles[triangle]))) {
            blocked = true;
            ray.to = 0;
        }
    });
    return blocked;
}

double undercutAreaOf(const PlacedBody& part, const glm::dvec3& pull, std::size_t pieces, const Progress& progress) {
    const Body& body = *part.body;
    const Mesh& mesh = body.mesh;
    const FineMesh fine = fineMeshOf(body, pieces, progress.step(0, 0.2));
    const Bvh& bvh = body.fineBvh(progress.step(0.2, 0.4));
    const glm::dvec3 along = glm::inverse(glm::dmat3(part.transform)) * pull;

    const double clear = leastOverhang * body.bounds.diagonal() + roundingOf(body);
    // On CAD, the true face lies as far from its facets as they sag.
    std::map<const CadFace*, double> sags{{nullptr, 0}};
    for (std::uint32_t triangle = 0; mesh.cad && triangle < mesh.triangles.size(); ++triangle) {
        if (const CadFace* face = exactFaceOf(mesh, triangle)) {
            sags[face] =
                std::max(sags[face], sagFrom(*face, PlacedBody{&body}.cornersInWorld(mesh.triangles[triangle])));
        }
    }

    constexpr std::size_t block = 1 << 12;
    std::vector<double> areas(fine.mesh.triangles.size() / block + 1);
    forEachBlock(fine.mesh.triangles.size(), block, progress.step(0.4, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t piece = begin; piece < end; ++piece) {
            const std::uint32_t source = fine.sourceOfTriangle[piece];
            const glm::dvec3 normal = directionOf(crossOfSides(mesh.cornersOf(mesh.triangles[source])));
            const Corners corners = fine.mesh.cornersOf(fine.mesh.triangles[piece]);
            const glm::dvec3 start = middleOf(corners) + (clear + 2 * sags.at(exactFaceOf(mesh, source))) * normal;
            // The way that it faces is the likelier to be free.
            const glm::dvec3 first = glm::dot(normal, along) < 0 ? -along : along;
            if (isBlocked(mesh, bvh, {start, first}) && isBlocked(mesh, bvh, {start, -first})) {
                areas[begin / block] +=
                    areaOf(Corners{part.inWorld(corners[0]), part.inWorld(corners[1]), part.inWorld(corners[2])});
            }
        }
    });
    return std::reduce(areas.begin(), areas.end());
}

} // namespace

double undercutAreaOf(std::span<const PlacedBody> parts, const glm::dvec3& pull, const Progress& progress) {
    // Enough to find a snap hook on a small part among many.
    constexpr std::size_t fewestPieces = 2000;

    double area = 0;
    for (std::size_t done = 0; const PlacedBody& part : parts) {
        area += undercutAreaOf(part, pull, fewestPieces + usualFineness / parts.size(),
                               progress.share(done++, parts.size()));
    }
    return area;
}

} // namespace partscope
