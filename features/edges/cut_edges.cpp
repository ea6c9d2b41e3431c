#include "features/edges/cut_edges.h"

#include "features/edges/cut_curves.h"
#include "geometry/ranking.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

std::ptrdiff_t wrapped(const Chain& chain, std::ptrdiff_t step) {
    const std::ptrdiff_t steps = std::ssize(chain.triangles);
    return chain.closed ? (step % steps + steps) % steps : step;
}

bool exists(const Chain& chain, std::ptrdiff_t step) {
    return chain.closed || (step >= 0 && step < std::ssize(chain.triangles));
}

PickedFeature pickedNear(const PartFaces::Found& found, const glm::dvec3& point) {
    const std::vector<CadEdge>& outline = found->feature.outline;
    return {found, outline.empty() ? found->middle : closestOnCurve(outline.front(), point)};
}

} // namespace

CutEdges::CutEdges(PartFaces& faces, const Plane& plane)
    : faces_(&faces), plane_(plane), chains_(chainsOf(faces.body(), plane, CutFor::Measuring)) {}

std::vector<CutEdges::Place> CutEdges::stepsNear(const glm::dvec3& point, double reach) const {
    std::vector<std::pair<double, Place>> ranked;
    for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
        const std::vector<glm::dvec3>& points = chains_[chain].points;
        for (std::ptrdiff_t step = 0; step + 1 < std::ssize(points); ++step) {
            if (const double distance = glm::distance(closestOnSegment(points[step], points[step + 1], point), point);
                distance <= reach) {
                ranked.push_back({distance, {chain, step}});
            }
        }
    }
    return inRisingOrder(std::move(ranked));
}

std::optional<double> CutEdges::roomBeside(const CadEdge& line, const glm::dvec3& outward) const {
    std::optional<double> room;
    for (const Chain& chain : chains_) {
        for (std::size_t step = 0; step < chain.triangles.size(); ++step) {
            const glm::dvec3 from = chain.points[step] - line.start;
            const glm::dvec3 to = chain.points[step + 1] - line.start;
            const auto [low, high] = std::minmax({glm::dot(from, line.direction), glm::dot(to, line.direction)});
            const glm::dvec3 facing = squareTo(plane_.normal, faces_->surface()->normalOf(chain.triangles[step]));
            if (const double apart = std::abs(glm::dot(from, outward));
                apart > 1e-3 * line.length && high > 0 && low < line.length &&
                glm::dot(directionOf(facing), outward) > 0.999) {
                room = std::min(room.value_or(apart), apart);
            }
        }
    }
    return room;
}

PartFaces::Found CutEdges::edgeFeature(const CadEdge& curve, const PartFeature& face) const {
    if (curve.kind == CadEdge::Kind::Freeform) {
        return nullptr;
    }
    PartFeature found = partFeatureOf(curveFeature(curve));
    found.cut = plane_;
    found.feature.rms = face.feature.rms;
    found.feature.rounding = face.feature.rounding;
    found.feature.scanned = face.feature.scanned;
    const glm::dvec3 outward = directionOf(squareTo(plane_.normal, outwardAt(face, curve.start)));
    if (curve.kind == CadEdge::Kind::Circle) {
        found.radial = glm::dot(outward, curve.start - curve.centre) < 0 ? -1 : 1;
    } else {
        found.outward = outward;
        found.room = face.radial == 0 ? roomBeside(curve, outward) : std::nullopt;
    }
    return std::make_shared<PartFeature>(std::move(found));
}

std::shared_ptr<const CutEdges::Run> CutEdges::runAt(const Place& place, const Progress& progress) {
    if (const auto known = runs_.find(place); known != runs_.end()) {
        return known->second;
    }
    const Chain& chain = chains_[place.first];
    const auto faceOf = [&](std::ptrdiff_t step) {
        return exists(chain, step) ? faces_->at(chain.triangles[wrapped(chain, step)], progress) : nullptr;
    };
    const PartFaces::Found face = faceOf(place.second);
    if (!face || !face->feature.surface) {
        return runs_[place] = std::make_shared<Run>();
    }
    const Feature& shape = face->feature;
    const auto pointAt = [&](std::ptrdiff_t index) { return chain.points[wrapped(chain, index)]; };
    const auto follows = [&](std::ptrdiff_t step) {
        return exists(chain, step) &&
               (shape.scanned
                    ? std::abs(offsetFrom(*shape.surface, (pointAt(step) + pointAt(step + 1)) / 2.0).distance) <
                          5 * *shape.rms + 2e-3 * shape.diameter.value_or(0) + faces_->rounding()
                    : std::ranges::binary_search(face->triangles, chain.triangles[wrapped(chain, step)]));
    };
    std::ptrdiff_t first = place.second;
    std::ptrdiff_t last = first + 1;
    const auto isLoop = [&] { return chain.closed && last - first == std::ssize(chain.triangles); };
    while (!isLoop() && follows(last)) {
        ++last;
    }
    while (!isLoop() && follows(first - 1)) {
        --first;
    }
    std::vector<glm::dvec3> way;
    for (std::ptrdiff_t index = first; index <= last; ++index) {
        way.push_back(pointAt(index));
    }

    const std::array beyond{isLoop() ? nullptr : faceOf(first - 1), isLoop() ? nullptr : faceOf(last)};
    const std::array ends{cornerOfCut(plane_, shape, beyond[0] ? &beyond[0]->feature : nullptr, way.front()),
                          cornerOfCut(plane_, shape, beyond[1] ? &beyond[1]->feature : nullptr, way.back())};
    Run run{edgeFeature(curveOfCut(plane_, shape, ends[0], ends[1], way), *face)};
    for (std::size_t i = 0; i < 2 && !isLoop() && !shape.scanned; ++i) {
        PartFeature corner = partFeatureOf(pointFeature(ends[i]));
        corner.cut = plane_;
        corner.feature.rounding = shape.rounding;
        corner.outward = directionOf(squareTo(
            plane_.normal, outwardAt(*face, ends[i]) + (beyond[i] ? outwardAt(*beyond[i], ends[i]) : glm::dvec3(0))));
        corner.room = glm::distance(ends[0], ends[1]);
        run.corners.push_back(std::make_shared<PartFeature>(std::move(corner)));
    }
    auto shared = std::make_shared<const Run>(std::move(run));
    for (std::ptrdiff_t step = first; step < last; ++step) {
        runs_[{place.first, wrapped(chain, step)}] = shared;
    }
    return shared;
}

std::optional<PickedFeature> CutEdges::near(const glm::dvec3& point, double reach, const Progress& progress) {
    const std::vector<Place> places = stepsNear(point, reach);
    if (places.empty()) {
        return std::nullopt;
    }
    const auto run = runAt(places.front(), progress);
    const auto distanceTo = [&](const PartFaces::Found& corner) { return glm::distance(corner->middle, point); };
    if (const auto corner = std::ranges::min_element(run->corners, {}, distanceTo);
        corner != run->corners.end() && distanceTo(*corner) <= reach) {
        return pickedNear(*corner, point);
    }
    return run->edge ? std::optional(pickedNear(run->edge, point)) : std::nullopt;
}

std::vector<PickedFeature> CutEdges::allNear(FeatureKind kind, const glm::dvec3& point, double reach,
                                             const Progress& progress) {
    constexpr std::size_t most = 200;
    std::vector<const Run*> seen;
    std::vector<PickedFeature> found;
    for (const Place& place : stepsNear(point, reach)) {
        if (const auto run = runAt(place, progress); std::ranges::count(seen, run.get()) == 0) {
            for (const PartFaces::Found& each : kind == FeatureKind::Point ? run->corners : std::vector{run->edge}) {
                if (each && each->feature.kind == kind) {
                    found.push_back(pickedNear(each, point));
                }
            }
            seen.push_back(run.get());
        }
        if (seen.size() == most) {
            break;
        }
    }
    return found;
}

} // namespace partscope
