#include "compare/deviation/alignment_sanity.h"

#include "compare/align/icp.h"
#include "compare/align/trimmed_centroid.h"
#include "compare/align/unit_mismatch.h"

namespace partscope {
namespace {

/// Of the scan's radius: points that lie nearer than this are on the nominal, whatever the sizes say about units.
constexpr double onSurfaceShare = 0.016;
/// A patch of a tenth of the part's size is common, so it must be further off to be doubted.
constexpr double onSurfaceShareOfPatch = 0.1;
/// Of the nominal's size: no made part is this far off over most of its surface.
constexpr double astrayOffset = 1.0 / 100;

} // namespace

AlignmentSanity alignmentSanityOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation) {
    std::vector<glm::dvec3> points = pointsToAlign(scan, 1000);
    std::erase_if(points, [&](const glm::dvec3& point) {
        return deviation.limits.crops(point) || (deviation.table && deviation.table->holds(point));
    });
    // The median of fewer says little.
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

    const double onSurface = trimmedCentroidOf(points).radius *
                             (units == UnitMismatch::ScanInCentimetres ? onSurfaceShareOfPatch : onSurfaceShare);
    const bool astray = points.size() >= fewestPoints && median > astrayOffset * nominal.bounds().diagonal();
    return {whole || median > onSurface ? units : UnitMismatch::None, astray, whole ? distances.back() : median};
}

} // namespace partscope
