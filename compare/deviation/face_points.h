#pragma once

#include "compare/deviation/deviation.h"
#include "features/fit/fit.h"

namespace partscope {

/// What a scan has of one face of the nominal. docs/figures.md gives the rules.
struct FacePoints {
    /// In the world, and clear of the face's border.
    std::vector<glm::dvec3> points;
    /// Their places in the scan's list.
    std::vector<std::size_t> numbers;
    /// The largest of their distances from the nominal, without its sign.
    double furthest = 0;
    /// The fraction of the face, without its border, that has points on it.
    double covered = 0;
};

/// The face is `triangles` of one part of the nominal, and `rim` its border in the world, as pairs of points.
FacePoints facePointsOf(std::uint32_t part, std::span<const std::uint32_t> triangles, PointSpan rim,
                        const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                        const Progress& progress = {});

} // namespace partscope
