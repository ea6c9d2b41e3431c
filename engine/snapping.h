#pragma once

#include "camera/camera.h"
#include "metrology/measure/measurer.h"
#include "scene/scene_pick.h"

namespace partscope {

inline bool isPoint(const Candidate& candidate) {
    return candidate.feature.kind == FeatureKind::Point || candidate.anchor.anchor.takes != Anchor::Takes::Whole;
}

inline bool isFace(const Candidate& candidate) {
    return isFace(candidate.feature.kind);
}

bool areSame(const Candidate& a, const Candidate& b);

std::vector<PartAnchor> anchorsOf(std::span<const SharedCandidate> picks);

/// The picks after a click on another, or on nothing. A second click lets a pick go; a third pick starts afresh,
/// unless all are points.
std::vector<SharedCandidate> withPick(std::vector<SharedCandidate> picks, const SharedCandidate& picked);

/// The point itself, whatever feature it lies on.
PartAnchor spotOf(const Scene& scene, const SceneHit& hit);

/// For a typed point: the visible place that is nearest to it, with the reach of a careful click. None without parts.
std::optional<std::pair<Part, Aim>> aimNear(const Scene& scene, const glm::dvec3& point);

/// The nearest multiple of `step`.
inline double snapped(double value, double step) {
    return std::round(value / step) * step;
}

/// What one place of the cursor would take. It holds all that it needs, so it can run while the window goes on.
struct Snapping {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const std::vector<PartCap>> caps;
    Camera camera;
    ViewSize size;
    Pixel cursor;
    Beam beam;

    // Each gives null where there is nothing.
    [[nodiscard]] SharedCandidate face(Measurer& measurer, const Progress& progress) const;
    [[nodiscard]] SharedCandidate spot() const;
    /// A corner, midpoint, edge or face, or the centre of `circle`.
    [[nodiscard]] SharedCandidate best(Measurer& measurer, const SharedCandidate& circle,
                                       const Progress& progress) const;

private:
    [[nodiscard]] double pixelsTo(const glm::dvec3& point) const;
    [[nodiscard]] std::optional<SceneHit> hitAt(double right, double down) const;
    [[nodiscard]] SharedCandidate candidateAt(Measurer& measurer, const SceneHit& hit, double pixels,
                                              const Progress& progress) const;
    [[nodiscard]] SharedCandidate anything(Measurer& measurer, const Progress& progress) const;
    [[nodiscard]] SharedCandidate middleOf(const SharedCandidate& whole) const;
};

} // namespace partscope
