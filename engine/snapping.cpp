#include "engine/snapping.h"

#include "camera/gestures.h"
#include "geometry/query/closest.h"

namespace partscope {
namespace {

// In pixels.
constexpr double edgeReach = 5;
constexpr double pointReach = 8;

} // namespace

bool areSame(const Candidate& a, const Candidate& b) {
    const auto marksOf = [](const Candidate& each) {
        return std::tie(each.anchor.model, each.anchor.part, each.anchor.anchor.takes, each.feature.kind,
                        each.feature.centre, each.feature.area, each.feature.length);
    };
    return marksOf(a) == marksOf(b);
}

std::vector<PartAnchor> anchorsOf(std::span<const SharedCandidate> picks) {
    std::vector<PartAnchor> anchors;
    std::ranges::transform(picks, std::back_inserter(anchors), &Candidate::anchor);
    return anchors;
}

std::vector<SharedCandidate> withPick(std::vector<SharedCandidate> picks, const SharedCandidate& picked) {
    if (!picked) {
        return {};
    }
    if (std::erase_if(picks, [&](const auto& other) { return areSame(*other, *picked); }) > 0) {
        return picks;
    }
    picks.push_back(picked);
    const bool arePoints = std::ranges::all_of(picks, [](const auto& each) { return isPoint(*each); });
    return picks.size() > (arePoints ? 3 : 2) ? std::vector{picked} : picks;
}

PartAnchor spotOf(const Scene& scene, const SceneHit& hit) {
    return spotOn(scene.partOf(*hit.instance), {hit.element, hit.point, 0, hit.cut});
}

std::optional<std::pair<Part, Aim>> aimNear(const Scene& scene, const glm::dvec3& point) {
    // Of the part's size: about a pixel when it fills the view.
    constexpr double reach = 7e-4;
    const std::vector<const Instance*> instances = scene.visibleInstances();
    const std::vector<PlacedBody> parts = placedBodiesOf(instances);
    const Nearest nearest = nearestTo(parts, point);
    if (!nearest.part) {
        return std::nullopt;
    }
    const Instance& instance = *instances[nearest.part - parts.data()];
    const double scale = std::cbrt(std::abs(glm::determinant(glm::dmat3(instance.transform))));
    return std::pair(scene.partOf(instance),
                     Aim{nearest.element, nearest.point, reach * scale * instance.body->bounds.diagonal()});
}

double Snapping::pixelsTo(const glm::dvec3& point) const {
    const Pixel at = project(camera, size, point);
    return std::hypot(at.x - cursor.x, at.y - cursor.y);
}

std::optional<SceneHit> Snapping::hitAt(double right, double down) const {
    Beam beside = beam;
    const Ray ray = rayThrough(camera, size, {cursor.x + right, cursor.y + down});
    beside.ray.origin = ray.origin;
    beside.ray.direction = ray.direction;
    return firstHit(*scene, beside, *caps);
}

SharedCandidate Snapping::candidateAt(Measurer& measurer, const SceneHit& hit, double pixels,
                                      const Progress& progress) const {
    const double reach = pixels * pixelLengthAt(camera, size, hit.point);
    const Part part = scene->partOf(*hit.instance);
    Aim aim{hit.element, hit.point, reach, hit.cut};
    auto found = measurer.candidateAt(part, aim, progress);
    // A section's outline is taken from the surface beside it as well as from its cap.
    for (const Plane& plane : scene->document().sections) {
        const double height = plane.heightOf(hit.point);
        if (found && isFace(*found) && hit.cut != plane && std::abs(height) < reach &&
            !hit.instance->body->mesh.isCloud()) {
            const Aim onCut{0, hit.point - height * plane.normal, reach, plane};
            if (auto outline = measurer.candidateAt(part, onCut, progress); outline && !isFace(*outline)) {
                found = std::move(outline);
                aim = onCut;
            }
        }
    }
    // Along an edge that points away from the eye, its corner is further off than it looks.
    if (found && !isFace(*found) && !found->feature.pieces.empty() && found->feature.sweep.value_or(0) < 359) {
        const std::array ends{found->feature.pieces.front().front(), found->feature.pieces.back().back()};
        const glm::dvec3 end = std::ranges::min(ends, {}, [&](const glm::dvec3& each) { return pixelsTo(each); });
        if (pixelsTo(end) < std::min(pointReach, std::max(pixelsTo(ends[0]), pixelsTo(ends[1])) / 3)) {
            aim.reach = std::max(reach, 1.01 * glm::distance(end, hit.point));
            const auto corner = measurer.candidateAt(part, aim, progress);
            found = corner && corner->feature.kind == FeatureKind::Point ? corner : found;
        }
    }
    return found ? std::make_shared<Candidate>(std::move(*found)) : nullptr;
}

/// An edge on the part's outline is taken from outside it too, where the cursor's own ray passes by.
SharedCandidate Snapping::anything(Measurer& measurer, const Progress& progress) const {
    const auto under = hitAt(0, 0);
    SharedCandidate found = under ? candidateAt(measurer, *under, edgeReach, progress) : nullptr;
    const double behind = under ? under->t - 6 * edgeReach * pixelLengthAt(camera, size, under->point) : beam.ray.to;
    for (int step = 0; step < 8 && (!found || isFace(*found)); ++step) {
        const double angle = glm::radians(45.0 * step);
        const auto beside = hitAt(edgeReach * std::cos(angle), edgeReach * std::sin(angle));
        if (beside && beside->t < behind && !beside->instance->body->mesh.isCloud()) {
            const SharedCandidate edge = candidateAt(measurer, *beside, 1.4 * edgeReach, progress);
            found = edge && !isFace(*edge) ? edge : found;
        }
    }
    return found;
}

SharedCandidate Snapping::spot() const {
    const auto hit = hitAt(0, 0);
    if (!hit) {
        return nullptr;
    }
    return std::make_shared<Candidate>(Candidate{spotOf(*scene, *hit), pointFeature(hit->point)});
}

/// Its midpoint or centre, if the cursor is there and that cannot mean the whole of it.
SharedCandidate Snapping::middleOf(const SharedCandidate& whole) const {
    if (!whole || (whole->feature.kind != FeatureKind::Line && whole->feature.kind != FeatureKind::Circle)) {
        return nullptr;
    }
    const Feature& feature = whole->feature;

    const double across = feature.diameter.value_or(feature.length.value_or(0) / 2);
    if (pixelsTo(*feature.centre) > pointReach ||
        across < 3 * pointReach * pixelLengthAt(camera, size, *feature.centre)) {
        return nullptr;
    }
    auto middle = std::make_shared<Candidate>(*whole);
    middle->anchor.anchor.takes = Anchor::Takes::Middle;
    return middle;
}

SharedCandidate Snapping::face(Measurer& measurer, const Progress& progress) const {
    const auto hit = hitAt(0, 0);
    const SharedCandidate found = hit ? candidateAt(measurer, *hit, 0, progress) : nullptr;
    return found && isFace(*found) ? found : nullptr;
}

SharedCandidate Snapping::best(Measurer& measurer, const SharedCandidate& circle, const Progress& progress) const {
    if (SharedCandidate centre = middleOf(circle)) {
        return centre;
    }
    const SharedCandidate found = anything(measurer, progress);
    // On a scanned or sculpted shape, the face would be all of it.
    if (found && found->feature.kind == FeatureKind::Surface && !scene->instanceOf(found->anchor)->body->mesh.cad) {
        return spot();
    }
    const SharedCandidate middle = middleOf(found);
    return middle ? middle : found;
}

} // namespace partscope
