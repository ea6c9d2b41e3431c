#pragma once

#include "geometry/mesh.h"
#include <span>

namespace partscope {

/// Flips the sides that two anticlockwise triangles share until none of them is needlessly thin (Lawson, 1977).
void makeDelaunay(std::span<const glm::dvec2> points, std::vector<Triangle>& triangles);

} // namespace partscope
