#include "features/feature_finder.h"

#include "features/faces/face_feature.h"
#include "features/recognition.h"
#include "geometry/query/ray_cast.h"
#include "geometry/ranking.h"
#include "geometry/sampling.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of 8°: how far the facets of a flat face may lean after an edit; and of 26°, those of a curved one.
constexpr double parallelCosine = 0.99;
constexpr double curvedCosine = 0.9;

/// How far it is, straight out of or into a flat face, to the next that faces the same way.
std::optional<double> roomAlong(const Surface& surface, const glm::dvec3& point, const glm::dvec3& normal) {
    const Body& body = surface.body();
    const Ray ray{point - body.mesh.origin, normal, -surface.extent(), surface.extent()};
    std::optional<double> room;
    body.coarseBvh().along(ray, 0, [&](std::uint32_t triangle) {
        if (const auto t = intersect(ray, body.mesh.cornersOf(body.mesh.triangles[triangle]));
            t && std::abs(*t) > 10 * surface.tolerance() &&
            glm::dot(surface.normalOf(triangle), normal) > parallelCosine) {
            room = std::min(room.value_or(INFINITY), std::abs(*t));
        }
    });
    return room;
}

/// Those within `reach` of a point that are `wanted`, the nearest first.
template <typename Wanted>
auto trianglesNear(const Surface& surface, const glm::dvec3& point, double reach, const Progress& progress,
                   const Wanted& wanted) {
    std::vector<std::pair<float, std::uint32_t>> found;
    surface.body()
        .coarseBvh(progress.silent())
        .around(point - surface.mesh().origin, reach * reach, [&](std::uint32_t triangle) {
            progress.throwIfCancelled();
            const double distance =
                wanted(triangle) ? glm::distance(closestOnTriangle(surface.cornersOf(triangle), point), point) : NAN;
            if (distance <= reach) {
                found.emplace_back(distance, triangle);
            }
        });
    return inRisingOrder(std::move(found));
}

/// Whether a triangle that faces this way can belong to the anchor's face.
bool canFace(const Anchor& anchor, const glm::dvec3& normal) {
    return anchor.outward == glm::dvec3(0) ||
           glm::dot(normal, anchor.outward) > (anchor.kind == FeatureKind::Plane ? parallelCosine : curvedCosine);
}

} // namespace

double FeatureFinder::tolerance() const {
    return faces_.surface() ? faces_.surface()->tolerance() : faces_.rounding();
}

PickedFeature FeatureFinder::at(std::uint32_t element, const glm::dvec3& point, double reach,
                                const Progress& progress) {
    const Surface* surface = faces_.surface();
    if (auto edge = surface ? faces_.edges().near(point, surface->normalOf(element), reach) : std::nullopt) {
        return *edge;
    }
    if (const PartFaces::Found face = faces_.at(element, progress)) {
        const auto& shape = face->feature.surface;
        return {face, shape ? projectedOnto(*shape, point) : point};
    }
    const glm::dvec3 own = faces_.points(progress).pointOf(element);
    return {std::make_shared<PartFeature>(partFeatureOf(pointFeature(own))), own};
}

FeatureFinder::Cut& FeatureFinder::cutBy(const Plane& plane) {
    constexpr std::size_t mostKept = 12;
    // A plane that comes through an exploded view's transform differs by rounding.
    const auto known = std::ranges::find_if(cuts_, [&](const Cut& each) {
        return glm::distance(each.plane.normal, plane.normal) < 1e-13 &&
               std::abs(each.plane.heightOf(plane.point)) < 1e-6 * tolerance();
    });
    if (known != cuts_.end()) {
        cuts_.splice(cuts_.begin(), cuts_, known);
    } else {
        cuts_.push_front({plane, CutEdges(faces_, plane)});
    }
    if (cuts_.size() > mostKept) {
        cuts_.pop_back();
    }
    return cuts_.front();
}

CutFaces& FeatureFinder::facesOf(Cut& cut, const Progress& progress) {
    return cut.faces ? *cut.faces : cut.faces.emplace(faces_.body(), cut.plane, progress);
}

std::optional<PickedFeature> FeatureFinder::onCut(const Plane& plane, const glm::dvec3& point, double reach,
                                                  const Progress& progress) {
    if (!faces_.surface()) {
        return std::nullopt;
    }
    Cut& cut = cutBy(plane);
    const glm::dvec3 inPlane = plane.footOf(point);
    if (auto edge = cut.edges.near(inPlane, reach, progress)) {
        return edge;
    }
    const auto face = facesOf(cut, progress).at(inPlane);
    return face ? std::optional(PickedFeature{face, inPlane}) : std::nullopt;
}

PickedFeature FeatureFinder::nearestOn(const PartFaces::Found& face, const glm::dvec3& point) const {
    glm::dvec3 nearest(INFINITY);
    const auto look = [&](const Corners& piece) {
        const glm::dvec3 there = closestOnTriangle(piece, point);
        nearest = glm::distance(there, point) < glm::distance(nearest, point) ? there : nearest;
    };
    if (face->triangles.empty()) {
        std::ranges::for_each(face->feature.pieces, look);
    }
    std::ranges::for_each(face->triangles,
                          [&](std::uint32_t triangle) { look(faces_.surface()->cornersOf(triangle)); });
    return {face, face->feature.surface ? projectedOnto(*face->feature.surface, nearest) : nearest};
}

std::optional<PickedFeature> FeatureFinder::under(std::span<const Dab> dabs, const Progress& progress) {
    const PartFaces::Found face = faces_.under(dabs, progress);
    return face ? std::optional(nearestOn(face, dabs[dabs.size() / 2].centre)) : std::nullopt;
}

Anchor FeatureFinder::anchorFor(const PickedFeature& picked) const {
    Anchor anchor = anchorOf(picked);
    if (anchor.kind == FeatureKind::Plane && !picked.found->triangles.empty()) {
        anchor.room = roomAlong(*faces_.surface(), picked.point, anchor.direction);
    }
    return anchor;
}

/// Triangles or points that may belong to the anchor's face, the nearest first.
std::vector<std::uint32_t> FeatureFinder::seedsFor(const Anchor& anchor, const Progress& progress) {
    const Surface* surface = faces_.surface();
    if (!surface) {
        const NearPoints& scan = faces_.points(progress);
        std::vector<std::uint32_t> seeds = scan.nearest(anchor.point, 1);
        const std::vector<std::uint32_t> around = evenSampleOf(scan.within(anchor.point, anchor.size / 4), 60);
        seeds.insert(seeds.end(), around.begin(), around.end());
        return seeds;
    }
    return trianglesNear(*surface, anchor.point, searchReachOf(anchor, surface->extent()), progress,
                         [&](std::uint32_t triangle) { return canFace(anchor, surface->normalOf(triangle)); });
}

std::vector<PickedFeature> FeatureFinder::facesLike(const Anchor& anchor, const Progress& progress) {
    std::vector<PartFaces::Found> seen;
    std::vector<PickedFeature> found;
    // Each seed on no shape costs a search of its own.
    int misses = 0;
    for (const std::uint32_t seed : seedsFor(anchor, progress)) {
        const PartFaces::Found face = faces_.at(seed, progress);
        if (std::ranges::count(seen, face) == 0 && face && face->feature.kind == anchor.kind) {
            if (isUnchanged(anchor, *face, tolerance())) {
                return {{face, anchor.point}};
            }
            found.push_back(nearestOn(face, carriedPoint(anchor, *face)));
        }
        if (std::ranges::count(seen, face) == 0) {
            seen.push_back(face);
        }
        misses += !face || (face->feature.kind == FeatureKind::Surface && !faces_.body().mesh.cad) ? 1 : 0;
        if (misses > 300 || seen.size() > 300) {
            break;
        }
    }
    return found;
}

std::optional<PickedFeature> FeatureFinder::search(const Anchor& anchor, const Progress& progress) {
    const double extent = faces_.body().bounds.diagonal();
    const double reach = searchReachOf(anchor, extent);
    std::vector<PickedFeature> candidates;
    if (!anchor.brushed.empty()) {
        const auto brushed = under(anchor.brushed, progress);
        candidates.assign(brushed ? 1 : 0, brushed.value_or(PickedFeature()));
    } else if (anchor.cut && !faces_.surface()) {
        return std::nullopt;
    } else if (anchor.cut && anchor.kind == FeatureKind::Plane) {
        const auto face = facesOf(cutBy(*anchor.cut), progress).at(anchor.point);
        candidates.assign(face ? 1 : 0, {face, anchor.point});
    } else if (anchor.cut) {
        candidates = cutBy(*anchor.cut).edges.allNear(anchor.kind, anchor.point, reach, progress);
    } else if (anchor.kind == FeatureKind::Point && !faces_.surface()) {
        const NearPoints& cloud = faces_.points(progress);
        for (const std::uint32_t each : cloud.within(anchor.point, tolerance())) {
            const glm::dvec3 own = cloud.pointOf(each);
            candidates.push_back({std::make_shared<PartFeature>(partFeatureOf(pointFeature(own))), own});
        }
    } else if (anchor.kind == FeatureKind::Point || anchor.kind == FeatureKind::Line ||
               anchor.kind == FeatureKind::Circle) {
        candidates = faces_.edges().allNear(anchor.kind, anchor.point, reach);
    } else {
        candidates = facesLike(anchor, progress);
    }
    std::erase_if(candidates, [&](const PickedFeature& each) { return each.found->feature.kind != anchor.kind; });
    return recognised(anchor, candidates, extent, tolerance());
}

std::optional<PickedFeature> FeatureFinder::again(const Anchor& anchor, const Progress& progress) {
    constexpr std::size_t mostKept = 2000;
    const auto known = std::ranges::find_if(known_, [&](const auto& each) { return each.first == anchor; });
    if (known != known_.end()) {
        known_.splice(known_.begin(), known_, known);
    } else {
        known_.emplace_front(anchor, search(anchor, progress));
    }
    if (known_.size() > mostKept) {
        known_.pop_back();
    }
    return known_.front().second;
}

std::vector<PartFaces::Found> FeatureFinder::facesThrough(PointSpan points, double reach, const Progress& progress) {
    const Surface* surface = faces_.surface();
    std::vector<PartFaces::Found> found;
    if (!surface) {
        return found;
    }
    for (const std::uint32_t triangle :
         trianglesNear(*surface, points.front(), reach, progress, [](auto) { return true; })) {
        const PartFaces::Found face = faces_.at(triangle, progress);
        const auto liesOn = [&](const glm::dvec3& point) {
            const Feature& feature = face->feature;
            return std::abs(offsetFrom(*feature.surface, point).distance) <=
                   surface->tolerance() + 4 * feature.rms.value_or(0);
        };
        if (face && face->feature.surface && !face->triangles.empty() && std::ranges::count(found, face) == 0 &&
            std::ranges::all_of(points, liesOn)) {
            found.push_back(face);
        }
    }
    return found;
}

Feature FeatureFinder::whole(const PickedFeature& picked, const Progress& progress) {
    const PartFeature& found = *picked.found;
    if (found.cut && found.feature.kind == FeatureKind::Plane) {
        return facesOf(cutBy(*found.cut), progress).whole(picked.point);
    }
    return found.triangles.empty() ? found.feature : wholeFace(*faces_.surface(), faces_.edges(), found);
}

} // namespace partscope
