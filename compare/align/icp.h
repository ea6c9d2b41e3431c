#pragma once

#include "compare/align/alignment.h"
#include "compare/nominal.h"
#include "compare/scan.h"
#include "features/fit/fit.h"

namespace partscope {

/// Of the nominal's size: how far off a scan that is roughly in place may still be.
inline constexpr double roughlyInPlace = 1.0 / 30;
/// Of the size: a larger residual is more than the faults of a made part explain.
inline constexpr double poorResidual = 0.004;
/// In standard deviations: hardly a point of the part lies further off it.
inline constexpr double onSurfaceSpreads = 4;
/// Of the nominal's size: however noisy a scan is, what lies further off is not the part.
inline constexpr double widestOnSurface = 1.0 / 50;

/// The surface that points are fitted to: the foot of a point, if it has one within a reach. `number` is the point's
/// place among those that are fitted.
using FootFinder =
    std::function<std::optional<NominalPoint>(const glm::dvec3& point, double reach, std::size_t number)>;

FootFinder feetOn(const Nominal& nominal);
/// The feet of `points` after `pose`.
std::vector<std::optional<NominalPoint>> feetOf(PointSpan points, const glm::dmat4& pose, const FootFinder& find,
                                                double reach, const Progress& progress);

/// Up to `count` shuffled points of a scan to fit. A mesh with few vertices gives places all over its triangles.
std::vector<glm::dvec3> pointsToAlign(const Scan& scan, std::size_t count);

struct Refinement {
    glm::dmat4 pose{1};
    /// Points further than this from the surface have no say.
    double reach = 0;
    /// The `robustSpread` of the distances at the last step.
    double spread = INFINITY;
};

/// Point-to-plane ICP with Tukey's weights. The reach shrinks step by step to a few times the noise, so that in the
/// end dents and fixtures do not pull.
Refinement icp(Refinement start, PointSpan points, const FootFinder& find, int mostSteps, const Progress& progress);

/// The alignment with its figures and with `poor`, from all of the scan's `points`.
Alignment judged(const glm::dmat4& pose, PointSpan points, const Nominal& nominal, const Progress& progress);

/// Whether the points within the fit's reach can slide or turn on the surface.
bool canSlide(const Refinement& fit, PointSpan points, const FootFinder& find, const Progress& progress);

} // namespace partscope
