#include "analysis/slope/slope_result.h"

#include "analysis/slope/outward.h"
#include "analysis/slope/undercut.h"

#include <algorithm>

namespace partscope {
namespace {

/// In degrees: how far the rounding of its corners tilts a narrow facet.
constexpr double angleSlack = 0.04;

SlopeResult slopeResultOf(const OutwardSurfaces& surfaces, const Slope& slope, std::array<double, 2> faulty,
                          std::optional<double> undercutArea, const Progress& progress) {
    const double area = areaWithSlope(surfaces.parts, slope, faulty[0], faulty[1], progress);
    const Verdict verdict = area > 0 || undercutArea > 0 ? Verdict::Fail : Verdict::Pass;
    return {slope, area, undercutArea, verdict, surfaces.warnings};
}

} // namespace

double overhangLimitOf(double steepest) {
    return steepest + angleSlack;
}

double draftLimitOf(double least) {
    return std::max(least - angleSlack, least / 2);
}

SlopeResult analyseOverhang(const Surfaces& given, const glm::dvec3& up, double steepest, const Progress& progress) {
    const OutwardSurfaces surfaces(given, progress);
    return slopeResultOf(surfaces, overhangSlope(surfaces.parts, up), {overhangLimitOf(steepest), INFINITY}, {},
                         progress);
}

SlopeResult analyseDraft(const Surfaces& given, const glm::dvec3& pull, double least, const Progress& progress) {
    const OutwardSurfaces surfaces(given, progress);
    const double limit = draftLimitOf(least);
    const double undercut = undercutAreaOf(surfaces.parts, pull, progress.step(0, 0.9));
    return slopeResultOf(surfaces, {pull}, {-limit, limit}, undercut, progress.step(0.9, 1));
}

} // namespace partscope
