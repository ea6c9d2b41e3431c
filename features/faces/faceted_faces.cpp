#include "features/faces/faceted_faces.h"

#include "features/faces/fillet_row.h"
#include "features/fit/fit.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of 30°: any smooth surface is a cylinder or a sphere over less.
constexpr double leastTurnCosine = 0.87;
/// Of the part's size squared: a larger flat is a face, whatever surrounds it.
constexpr double largestFacet = 0.004;
/// On a part with fewer, a single triangle can be a face.
constexpr double fewTriangles = 1000;
/// A less simple shape must cover more than a sliver or two besides.
constexpr double clearlyLarger = 1.01;

bool isConcave(const Surface& surface, const Primitive& shape, std::uint32_t triangle) {
    return glm::dot(surface.normalOf(triangle), offsetFrom(shape, middleOf(surface.cornersOf(triangle))).gradient) < 0;
}

/// Going on across the longest side follows the strip of a cylinder or cone rather than straying onto a fillet beside
/// it. A cone that is narrower than its facets are long is followed across the flattest side.
enum class Across { Longest, Flattest };

std::vector<std::uint32_t> patchAt(const Surface& surface, std::uint32_t seed, std::size_t size, Across across) {
    std::vector<std::uint32_t> patch{seed};
    while (patch.size() < size) {
        std::pair<double, std::uint32_t> best{0, Surface::none};
        for (const std::uint32_t triangle : patch) {
            const auto corners = surface.cornersOf(triangle);
            for (int side = 0; side < 3; ++side) {
                const std::uint32_t next = surface.neighbourOf(triangle, side);
                if (std::ranges::find(patch, next) != patch.end() || !surface.meetSmoothly(triangle, next)) {
                    continue;
                }
                const double merit = across == Across::Longest
                                         ? glm::distance(corners[side], corners[(side + 1) % 3])
                                         : glm::dot(surface.normalOf(triangle), surface.normalOf(next));
                best = merit > best.first ? std::pair(merit, next) : best;
            }
        }
        if (best.second == Surface::none) {
            break;
        }
        patch.push_back(best.second);
    }
    return patch;
}

/// The normals of a cylinder or a cone end on a circle about its axis.
std::optional<Primitive> startFor(const Surface& surface, std::span<const std::uint32_t> patch, PointSpan points,
                                  Primitive::Kind kind) {
    std::vector<glm::dvec3> normals;
    glm::dmat3 products(0);
    for (const std::uint32_t triangle : patch) {
        normals.push_back(surface.normalOf(triangle));
        products += glm::outerProduct(normals.back(), normals.back());
    }
    if (spreadOf(normals).values[2] < 1e-6) {
        return std::nullopt;
    }
    if (kind != Primitive::Kind::Cone) {
        return roughFit(kind, points, principalAxesOf(products).axes[0]);
    }
    // Every facet's plane passes through the apex.
    glm::dvec3 sum(0);
    for (std::size_t i = 0; i < patch.size(); ++i) {
        sum += normals[i] * glm::dot(normals[i], surface.cornersOf(patch[i])[0] - points.front());
    }
    const glm::dvec3 apex = points.front() + glm::inverse(products) * sum;
    const glm::dvec3 middle = meanOf(points) - apex;
    glm::dvec3 axis = spreadOf(normals).axes[0];
    axis *= glm::dot(axis, middle) < 0 ? -1 : 1;
    const double halfAngle = std::asin(std::min(1.0, std::abs(glm::dot(axis, normals.front()))));
    const double along = glm::dot(axis, middle);
    return std::isfinite(along)
               ? std::optional(Primitive{kind, apex + along * axis, axis, along * std::tan(halfAngle), halfAngle})
               : std::nullopt;
}

/// Fitting and spreading in turn, as a small patch fixes the shape only nearby.
Face grown(const Surface& surface, Face face, const Progress& progress) {
    const std::uint32_t seed = face.triangles.front();
    for (std::size_t before = 0; face.triangles.size() > before;) {
        before = face.triangles.size();
        face.triangles = surface.flood(
            seed, [&](std::uint32_t, std::uint32_t next) { return liesOn(surface, face, next); }, progress);
        face.shape = refined(face.shape, surface.pointsOf(face.triangles), progress);
    }
    return face;
}

bool turnsEnough(const Surface& surface, const Face& face) {
    const auto furthestFrom = [&](const glm::dvec3& normal) {
        return surface.normalOf(std::ranges::min(face.triangles, {}, [&](std::uint32_t each) {
            const glm::dvec3 other = surface.normalOf(each);
            return other == glm::dvec3(0) ? 1 : glm::dot(other, normal);
        }));
    };
    const glm::dvec3 first = furthestFrom(surface.normalOf(face.triangles.front()));
    return glm::dot(first, furthestFrom(first)) < leastTurnCosine;
}

std::optional<Face> curvedFaceOver(const Surface& surface, std::vector<std::uint32_t> patch, Primitive::Kind kind,
                                   const Progress& progress) {
    Face face{.triangles = std::move(patch)};
    const std::vector<glm::dvec3> points = surface.pointsOf(face.triangles);
    const auto start = points.size() >= 9 ? startFor(surface, face.triangles, points, kind) : std::nullopt;
    if (!start) {
        return std::nullopt;
    }
    face.shape = refined(*start, points);
    face.concave = isConcave(surface, face.shape, face.triangles.front());
    if (!std::ranges::all_of(face.triangles, [&](std::uint32_t each) { return liesOn(surface, face, each); })) {
        return std::nullopt;
    }
    face = grown(surface, face, progress);
    return turnsEnough(surface, face) ? std::optional(face) : std::nullopt;
}

/// A facet of a curved or rough surface is flat too, but it is small, and has smooth sides or a single triangle.
bool standsOut(const Surface& surface, const Face& face) {
    const auto count = static_cast<double>(surface.mesh().triangles.size());
    double smoothBorder = 0;
    double sharpBorder = 0;
    for (const RimSide& side : rimOf(surface, face.triangles)) {
        (surface.meetSmoothly(side.inside, side.outside) ? smoothBorder : sharpBorder) += side.length;
    }
    const bool large = surface.areaOf(face.triangles) > largestFacet * surface.extent() * surface.extent();
    return large || (sharpBorder > smoothBorder / 3 && (face.triangles.size() > 1 || count < fewTriangles));
}

} // namespace

std::optional<Face> facetedFaceAt(const Surface& surface, std::uint32_t triangle, Primitive::Kind kind,
                                  const Progress& progress) {
    if (surface.normalOf(triangle) == glm::dvec3(0)) {
        return std::nullopt;
    }
    if (kind == Primitive::Kind::Plane) {
        const Face face = grown(
            surface, {{kind, middleOf(surface.cornersOf(triangle)), surface.normalOf(triangle)}, {triangle}}, progress);
        return standsOut(surface, face) ? std::optional(face) : std::nullopt;
    }
    auto face =
        curvedFaceOver(surface, patchAt(surface, triangle, kind == Primitive::Kind::Cylinder ? 8 : 12, Across::Longest),
                       kind, progress);
    return face || kind != Primitive::Kind::Cone
               ? face
               : curvedFaceOver(surface, patchAt(surface, triangle, 12, Across::Flattest), kind, progress);
}

std::optional<Face> cylinderOver(const Surface& surface, std::vector<std::uint32_t> stretch, const Progress& progress) {
    // How far inside the circle the middle of a side lies, with 18 sides.
    constexpr double deepest = 0.016;
    const std::vector<glm::dvec3> all = surface.pointsOf(stretch);
    auto shape = all.size() >= 20 ? startFor(surface, stretch, all, Primitive::Kind::Cylinder) : std::nullopt;
    if (!shape || rmsOf(*shape, all) > deepest * shape->radius) {
        return std::nullopt;
    }
    std::vector<glm::dvec3> outer = all;
    for (int round = 0; round < 20 && 3 * outer.size() > all.size(); ++round) {
        shape = refined(*shape, outer, progress);
        const double rms = rmsOf(*shape, outer);
        if (rms < surface.tolerance() / 4) {
            const bool concave = isConcave(surface, *shape, stretch.front());
            const Face face{*shape, std::move(stretch), concave};
            const bool fits = std::ranges::all_of(all, [&](const glm::dvec3& point) {
                const double distance = offsetFrom(*shape, point).distance;
                return distance < surface.tolerance() && distance > -deepest * shape->radius;
            });
            return fits && turnsEnough(surface, face) ? std::optional(face) : std::nullopt;
        }
        std::erase_if(outer, [&](const glm::dvec3& point) { return offsetFrom(*shape, point).distance < -0.8 * rms; });
    }
    return std::nullopt;
}

std::optional<Face> largestFacetedFaceAt(const Surface& surface, std::uint32_t triangle, int neighbours,
                                         const Progress& progress) {
    const std::vector<std::uint32_t> seeds =
        surface.flood(triangle, [&, budget = neighbours](std::uint32_t from, std::uint32_t next) mutable {
            return surface.meetSmoothly(from, next) && budget-- > 0;
        });
    std::optional<Face> best;
    // Two rings of vertices lie on a cone and a sphere as well as on their cylinder, so the simpler shape wins a tie.
    for (const Primitive::Kind kind :
         {Primitive::Kind::Plane, Primitive::Kind::Cylinder, Primitive::Kind::Cone, Primitive::Kind::Sphere}) {
        for (const std::uint32_t seed : std::span(seeds).first(kind == Primitive::Kind::Plane ? 1 : seeds.size())) {
            const auto face = facetedFaceAt(surface, seed, kind, progress);
            if (face && std::ranges::find(face->triangles, triangle) != face->triangles.end()) {
                best = !best || surface.areaOf(face->triangles) > clearlyLarger * surface.areaOf(best->triangles)
                           ? face
                           : best;
                break;
            }
        }
    }
    return best && isOneRowOfAFillet(surface, *best) ? std::nullopt : best;
}

} // namespace partscope
