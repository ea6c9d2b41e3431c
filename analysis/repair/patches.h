#pragma once

#include "analysis/health/health.h"

namespace partscope {

/// For each hole in the surface that can be closed, the triangles that do so, by joints. A flat hole keeps the islands
/// in it open, as the bore at the end of a tube. The triangles around each hole must be wound alike.
std::vector<std::vector<Triangle>> patchesFor(const Body& body, const Health& health, const Progress& progress = {});

} // namespace partscope
