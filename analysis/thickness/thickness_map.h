#pragma once

#include "geometry/placed_body.h"
#include "geometry/scalar_field.h"

namespace partscope {

/// The wall thickness all over a part, in the world's millimetres, as `thicknessOf` defines it. There is no value where
/// the far side is not parallel enough to make a wall, and none at all on a part that is not closed.
/// Long triangles are split until there are about `wanted`.
ScalarField thicknessMapOf(const PlacedBody& part, const Progress& progress = {}, std::size_t wanted = usualFineness);

/// The same at one point of one of the part's own triangles.
std::optional<double> thicknessAt(const PlacedBody& part, std::uint32_t triangle, const glm::dvec3& worldPoint);

} // namespace partscope
