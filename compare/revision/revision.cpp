#include "compare/revision/revision.h"

#include "compare/align/best_fit.h"
#include "compare/align/icp.h"
#include "geometry/exact_surface.h"
#include "geometry/query/surface_sample.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

namespace partscope {

namespace {

/// Facets that meet at more are taken for a corner of the design.
constexpr double widestFacetAngle = 0.7;

/// Of a part's size. Facets that would stray by more are taken for the design too.
constexpr double coarsestChord = 0.002;

/// How far a round face may bulge from this one of its facets: twice the sagitta of a cylinder, which covers a sphere.
double bulgeOf(const Body& body, std::uint32_t triangle) {
    const Mesh& mesh = body.mesh;
    const Corners own = mesh.cornersOf(mesh.triangles[triangle]);
    double bulge = 0;
    for (int side = 0; side < 3; ++side) {
        if (const std::uint32_t other = body.neighbours()[triangle][side]; other != Topology::none) {
            const Corners beside = mesh.cornersOf(mesh.triangles[other]);
            const double angle = radiansBetween(crossOfSides(own), crossOfSides(beside));
            const double width = 2 * areaOf(own) / glm::distance(own[side], own[(side + 1) % 3]);
            // One that is far larger than its neighbour is a flat face.
            bulge = angle < widestFacetAngle && areaOf(own) < 8 * areaOf(beside) ? std::max(bulge, width * angle / 4)
                                                                                 : bulge;
        }
    }
    return bulge;
}

double chordErrorOf(const Body& body) {
    std::vector<double> bulges;
    for (std::size_t i = 0; i < body.mesh.triangles.size(); i += body.mesh.triangles.size() / 20'000 + 1) {
        if (const double bulge = bulgeOf(body, static_cast<std::uint32_t>(i)); bulge > roundingOf(body)) {
            bulges.push_back(bulge);
        }
    }
    std::ranges::sort(bulges);
    return bulges.empty() ? 0 : bulges[bulges.size() * 9 / 10];
}

/// By area and by triangle in turn, so that both large faces and small features have a say.
std::vector<Revision::Place> placesOn(const Revision& revision) {
    constexpr std::size_t count = 700;
    const Facets& facets = revision.surface().facets();
    Rng rng(1);
    std::vector<Revision::Place> places;
    for (const SurfaceSample& sample : sampleSurface(facets, count)) {
        places.push_back(revision.placeNear(sample.point));
        places.push_back(revision.placeNear(
            rng.placeOn(facets.cornersOf(static_cast<std::uint32_t>(rng.below(facets.triangles().size()))))));
    }
    return places;
}

std::vector<glm::dmat4> searchedMotions(const Nominal& earlier, const std::vector<glm::dvec3>& points,
                                        const Progress& progress) {
    Mesh cloud{.origin = points.front()};
    for (const glm::dvec3& point : points) {
        cloud.positions.emplace_back(point - cloud.origin);
    }
    const Body body = prepareBody(std::move(cloud), Purpose::Measuring);
    const Alignment fit = bestFit(earlier, Scan(std::array{PlacedBody{&body}}), progress);
    std::vector<glm::dmat4> motions(fit.failure ? 0 : 1, fit.transform);
    for (const glm::dmat4& symmetry : fit.symmetries) {
        motions.push_back(glm::inverse(symmetry) * fit.transform);
    }
    for (glm::dmat4& motion : motions) {
        motion = icp({motion, earlier.bounds().diagonal() / 200}, points, feetOn(earlier), 30, progress.silent()).pose;
    }
    return motions;
}

} // namespace

Revision::Revision(std::shared_ptr<const Nominal> surface) : surface_(std::move(surface)) {
    for (const PlacedBody& part : surface_->parts()) {
        chords_.push_back(part.body->mesh.cad ? 0 : chordErrorOf(*part.body));
    }
}

double Revision::doubtAt(const NominalPoint& foot) const {
    const PlacedBody& part = surface_->parts()[foot.on.part];
    if (part.body->mesh.cad) {
        return 4 * part.rounding() + (exactFaceOf(part.body->mesh, foot.on.triangle) ? 0 : surface_->surfaceError());
    }
    // Where a curve turns the other way, a facet strays more than its neighbours show.
    const Body& body = *part.body;
    const auto sizeOf = [&](std::uint32_t triangle) {
        return areaOf(body.mesh.cornersOf(body.mesh.triangles[triangle]));
    };
    double bulge = bulgeOf(body, foot.on.triangle);
    for (const std::uint32_t other : body.neighbours()[foot.on.triangle]) {
        bulge = other != Topology::none && sizeOf(foot.on.triangle) < 8 * sizeOf(other)
                    ? std::max(bulge, bulgeOf(body, other))
                    : bulge;
    }
    const double curved = bulge > roundingOf(body) ? std::min(std::max(1.5 * bulge, chords_[foot.on.part]),
                                                              coarsestChord * body.bounds.diagonal())
                                                   : 0;
    return 4 * part.rounding() + curved * largestScale(glm::dmat3(part.transform));
}

Revision::Place Revision::placeNear(const glm::dvec3& point) const {
    const NominalPoint foot = *surface_->closestTo(point);
    return {foot.point, doubtAt(foot), foot.on};
}

std::optional<NominalPoint> Revision::footIfOff(const Place& place) const {
    const NominalPoint foot = *surface_->closestTo(place.point);
    const double beyond = std::abs(foot.distance) - leastChange - place.doubt;
    return beyond > 0 && beyond > doubtAt(foot) ? std::optional(foot) : std::nullopt;
}

std::optional<glm::dmat4> motionOnto(const Revision& earlier, const Revision& later, std::span<const glm::dmat4> hints,
                                     const Progress& progress) {
    const std::vector<Revision::Place> places = placesOn(later);
    // Of the places by area, and of all.
    const auto shareOff = [&](const glm::dmat4& motion) {
        progress.throwIfCancelled();
        glm::dvec2 share(0);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (earlier.footIfOff({movedBy(motion, places[i].point), places[i].doubt})) {
                share += glm::dvec2(i % 2 == 0 ? 2 : 0, 1) / static_cast<double>(places.size());
            }
        }
        return share;
    };
    // With less off than this, no move could explain enough.
    constexpr double leastGain = 0.08;
    const glm::dvec2 inPlace = shareOff(glm::dmat4(1));
    double least = inPlace.y;
    std::optional<glm::dmat4> best;
    const auto tryAll = [&](std::span<const glm::dmat4> motions) {
        for (const glm::dmat4& motion : motions) {
            // Holes have most of a plate's triangles, but it is they that moved if its outline would have to.
            const glm::dvec2 share = least > 0 ? shareOff(motion) : glm::dvec2(0);
            if (share.y < least && (share.y == 0 || (share.y < inPlace.y / 2 && share.y < inPlace.y - leastGain &&
                                                     share.x <= inPlace.x))) {
                least = share.y;
                best = motion;
            }
        }
    };
    tryAll(hints);
    // Where the boxes agree, the part may have been turned over, but not shifted.
    const Box& one = earlier.surface().bounds();
    const Box& other = later.surface().bounds();
    const bool sharesBox = glm::distance(one.min, other.min) + glm::distance(one.max, other.max) <= leastChange;
    if (least > leastGain) {
        std::vector<glm::dvec3> points(places.size());
        std::ranges::transform(places, points.begin(), &Revision::Place::point);
        std::vector<glm::dmat4> motions = searchedMotions(earlier.surface(), points, progress);
        std::erase_if(motions, [&](const glm::dmat4& motion) {
            return sharesBox && glm::distance(movedBy(motion, other.centre()), one.centre()) > 4 * leastChange &&
                   shareOff(motion).y > 0;
        });
        tryAll(motions);
    }
    return best;
}

} // namespace partscope
