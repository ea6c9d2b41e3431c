#pragma once

#include "features/holes/holes.h"
#include "widgets/state/uses.h"

namespace partscope {

// Holes are given where they are shown.

/// The hole whose opening is under the pointer, or -1. The ray itself may go straight through.
int holeAt(std::span<const Hole> holes, const Pointer& pointer, const CameraRig& rig);

/// The direction in which to look into the hole: through an end that no part covers, if it has one.
glm::dvec3 sightInto(const Hole& hole, const Uses<DisplayedScene, CameraRig>& uses);

void outlineHole(OverlayPainter& pad, const Hole& hole, bool chosen, std::span<const Plane> sections);

} // namespace partscope
