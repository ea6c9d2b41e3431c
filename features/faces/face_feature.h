#pragma once

#include "features/edges/edges.h"
#include "features/faces/face.h"

namespace partscope {

PartFeature faceFeature(const Surface& surface, const PartEdges& edges, const Face& face);

/// For triangles that are no plane, cylinder, cone or sphere.
PartFeature otherFaceFeature(const Surface& surface, std::vector<std::uint32_t> triangles);

/// With all its pieces, however many, and its outline.
Feature wholeFace(const Surface& surface, const PartEdges& edges, const PartFeature& found);

} // namespace partscope
