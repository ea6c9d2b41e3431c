#pragma once

#include "features/faces/face.h"

namespace partscope {

/// Where a fillet runs round a bend, one row of its facets lies on a cone, a sphere or nearly a cylinder. But the next
/// row goes on at about the same width.
bool isOneRowOfAFillet(const Surface& surface, const Face& face);

} // namespace partscope
