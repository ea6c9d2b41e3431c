#pragma once

#include "compare/nominal.h"
#include "features/fit/fit.h"
#include "geometry/plane.h"

namespace partscope {

/// The flat surface that a scanned part stands on.
struct ScannedTable {
    /// Its normal points to the part.
    Plane plane;
    /// How far from the plane noise can put one of its points.
    double noise = 0;
    /// The height of the nominal's lowest place.
    double base = 0;

    [[nodiscard]] bool holds(const glm::dvec3& point) const { return std::abs(plane.heightOf(point)) <= noise; }
    /// Whether a point with this foot on the nominal is the table's rather than the part's.
    [[nodiscard]] bool claims(const glm::dvec3& point, const NominalPoint& foot) const;
};

/// The plane that most of the points `beyond` the distance limit form, if the nominal stands on it and it reaches well
/// beyond the nominal's outline. A fin, a burr or a filled pocket does not do both.
std::optional<ScannedTable> tableAmong(const std::vector<glm::dvec3>& beyond, const Nominal& nominal, double limit);

} // namespace partscope
