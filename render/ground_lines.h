#pragma once

#include "camera/ground.h"
#include "geometry/lod/detail.h"

namespace partscope {

/// The colours of X, Y and Z wherever axes are drawn.
inline constexpr std::array<Colour, 3> axisColours{{{214, 69, 65}, {56, 152, 74}, {52, 110, 214}}};

/// The grid and the two axes that lie in it, as pairs of vertices in the camera's frame.
std::vector<DrawnVertex> groundLines(const Ground& ground, const Camera& camera, bool onDark);

} // namespace partscope
