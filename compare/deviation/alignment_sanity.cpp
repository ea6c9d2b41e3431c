#include "compare/deviation/alignment_sanity.h"

#include "compare/align/icp.h"
#include "compare/align/trimmed_centroid.h"
#include "compare/align/unit_mismatch.h"
#include "geometry/query/facets.h"

namespace partscope {

AlignmentSanity alignmentSanityOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation) {
    std::vector<glm::dvec3> points = pointsToAlign(scan, 1000);
    std::erase_if(points, [&](const glm::dvec3& point) {
        return deviation.limits.crops(point) || (deviation.table && deviation.table->holds(point));
    });
    constexpr std::size_t fewestPoints = 20;
    // A closed actual is a whole part, however few its corners, and no patch of one.
    const bool whole = std::ranges::all_of(
        scan.parts(), [](const PlacedBody& part) { return part.body->solidity.volume.has_value(); });
    if (points.size() < (whole ? 4 : fewestPoints)) {
        return {};
    }
    std::vector<double> distances;
    distances.reserve(points.size());
    for (const glm::dvec3& point : points) {
        distances.push_back(std::abs(nominal.facets().footOf(point)->distance));
    }
    std::ranges::sort(distances);
    const double median = distances[distances.size() / 2];
    const UnitMismatch units = unitMismatchOf(nominal, points);
    // A patch of a tenth of the part's size is common, so it must be further off to be doubted.
    const double onSurface =
        trimmedCentroidOf(points).radius * (units == UnitMismatch::ScanInCentimetres ? 0.1 : 0.016);
    const bool astray = points.size() >= fewestPoints && median > nominal.bounds().diagonal() / 100;
    return {whole || median > onSurface ? units : UnitMismatch::None, astray, whole ? distances.back() : median};
}

} // namespace partscope
