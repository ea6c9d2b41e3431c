#pragma once

#include "scene/scene_pick.h"
#include "widgets/tools/candidates.h"

namespace partscope {

/// What one place of the cursor would take. It holds all that it needs, so it can run while the window goes on.
struct FeatureSearch {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const std::vector<PartCap>> caps;
    Camera camera;
    ViewSize size;
    Pixel cursor;
    Beam beam;

    // Each gives null where there is nothing.
    [[nodiscard]] PickedFeature face(Measurer& measurer, const Progress& progress) const;
    [[nodiscard]] PickedFeature spot() const;
    /// A corner, midpoint, edge or face, or the centre of `circle`.
    [[nodiscard]] PickedFeature best(Measurer& measurer, const PickedFeature& circle, const Progress& progress) const;

private:
    [[nodiscard]] double pixelsTo(const glm::dvec3& point) const;
    [[nodiscard]] std::optional<SceneHit> hitAt(double right, double down) const;
    [[nodiscard]] PickedFeature candidateAt(Measurer& measurer, const SceneHit& hit, double pixels,
                                            const Progress& progress) const;
    [[nodiscard]] PickedFeature anything(Measurer& measurer, const Progress& progress) const;
    [[nodiscard]] PickedFeature middleOf(const PickedFeature& whole) const;
};

} // namespace partscope
