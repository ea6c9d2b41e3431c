#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

namespace partscope {

/// The line along which two triangles pass through one another by more than `tolerance`.
std::optional<std::array<glm::dvec3, 2>> crossingOf(const Corners& first, const Corners& second, double tolerance);

/// Calls `visit`, from any thread, for each two triangles that pass through one another by more than rounding. Touching
/// does not count.
void forEachCrossing(const Mesh& mesh, const Progress& progress,
                     const std::function<void(std::uint32_t, std::uint32_t)>& visit);

} // namespace partscope
