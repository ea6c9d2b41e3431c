#pragma once

#include "render/annotation/overlay_painter.h"
#include "scene/measurer.h"
#include "scene/scene_pick.h"

namespace partscope {

using PickedFeature = std::shared_ptr<const Candidate>;

/// The point itself, whatever feature it lies on.
PartAnchor spotOf(const Scene& scene, const SceneHit& hit);

bool isFace(const Candidate& candidate);
bool areSame(const Candidate& a, const Candidate& b);

/// "Cylinder", "Midpoint" and so on.
QString nameOf(const Candidate& candidate);

/// Tints a face, or traces an edge, or marks a point.
void drawCandidate(OverlayPainter& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts);

} // namespace partscope
