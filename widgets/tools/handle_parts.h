#pragma once

#include "widgets/state/session.h"

namespace partscope {

/// A handle is taken from this many pixels away.
inline constexpr double handleReach = 8;

/// In pixels, to the nearest of some lines, given as pairs of points.
double distanceToLines(const CameraRig& rig, QPointF position, std::span<const glm::dvec3> ends);

void drawArrow(OverlayPainter& pad, const glm::dvec3& from, const glm::dvec3& to, const QColor& colour, bool lit);

} // namespace partscope
