#pragma once

#include "geometry/query/median_split.h"

#include <vector>

namespace partscope {

/// Reorders a compact set of points and gives each the normal, of either sign, of the flat patch that it lies in. Where
/// a few dozen neighbours are not flat, the whole set's normal serves, and if that is not flat either, zero.
std::vector<glm::vec3> estimateNormals(std::span<Located> points);

} // namespace partscope
