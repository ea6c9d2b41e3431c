#pragma once

#include "scene/reading.h"

namespace partscope {

/// What is left of a distance from an axis once the radii are taken off, if it runs square to each axis.
std::optional<double> wallGapOf(const Reading& reading);

} // namespace partscope
