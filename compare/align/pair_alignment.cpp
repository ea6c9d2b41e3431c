#include "compare/align/pair_alignment.h"

#include "compare/align/motion.h"
#include "compare/align/unit_mismatch.h"
#include "geometry/small_algebra.h"

#include <glm/gtx/norm.hpp>

namespace partscope {
namespace {

/// Of the picked points' spread: careful clicks miss their places by less.
constexpr double clickSlip = 0.05;
/// Pairs measure the scale well, so it must be within this factor of another unit's.
constexpr double pairScaleSlack = 1.2;

} // namespace

Alignment alignByPairs(std::span<const PointPair> pairs) {
    if (pairs.size() < 3) {
        return {.failure = AlignmentFailure::TooFewPoints};
    }
    const auto count = static_cast<double>(pairs.size());
    PointPair mean;
    for (const PointPair& pair : pairs) {
        mean = {mean.actual + pair.actual / count, mean.nominal + pair.nominal / count};
    }
    glm::dmat3 correlation(0);
    std::array<glm::dmat3, 2> spreads{glm::dmat3(0), glm::dmat3(0)};
    for (const PointPair& pair : pairs) {
        const glm::dvec3 actual = pair.actual - mean.actual;
        const glm::dvec3 nominal = pair.nominal - mean.nominal;
        correlation += glm::outerProduct(nominal, actual);
        spreads[0] += glm::outerProduct(nominal, nominal) / count;
        spreads[1] += glm::outerProduct(actual, actual) / count;
    }
    std::array<double, 2> radii{};
    for (std::size_t side = 0; side < 2; ++side) {
        const glm::dvec3 variances = principalAxesOf(spreads[side]).values;
        // Within a hundredth of a line, the slip of a click would decide the turn about it.
        if (variances[1] <= 1e-4 * variances[2]) {
            return {.failure = AlignmentFailure::PointsInLine};
        }
        radii[side] = std::sqrt(variances[0] + variances[1] + variances[2]);
    }
    Alignment alignment{.transform = bestRotation(correlation),
                        .units = unitMismatchBetween(radii[0], radii[1], pairScaleSlack)};
    alignment.transform[3] = glm::dvec4(mean.nominal - movedBy(alignment.transform, mean.actual), 1);
    double squares = 0;
    for (const PointPair& pair : pairs) {
        squares += glm::distance2(movedBy(alignment.transform, pair.actual), pair.nominal);
    }
    alignment.residual = std::sqrt(squares / count);
    alignment.poor = alignment.residual > clickSlip * radii[0];
    return alignment;
}

} // namespace partscope
