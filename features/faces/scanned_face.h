#pragma once

#include "features/fit/primitive.h"
#include "geometry/query/near_points.h"

namespace partscope {

/// Points of a scan that lie on one shape, to within its noise, and that hang together.
struct ScannedFace {
    Primitive shape;
    std::vector<std::uint32_t> points;
};

/// The face around point `seed`. None if that is no plane, cylinder, sphere or cone. Distances up to `rounding` are
/// noise on any scan.
std::optional<ScannedFace> scannedFaceAt(const NearPoints& scan, std::uint32_t seed, double rounding,
                                         const Progress& progress = {});

std::vector<glm::dvec3> pointsOf(const NearPoints& scan, const std::vector<std::uint32_t>& numbers);

} // namespace partscope
