#include "compare/align/unit_mismatch.h"

#include "compare/align/trimmed_centroid.h"
#include "geometry/query/surface_sample.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace partscope {

double factorOf(UnitMismatch units) {
    constexpr std::array factors{1.0, 25.4, 1 / 25.4, 10.0, 0.1, 1000.0, 0.001};
    return factors[static_cast<std::size_t>(units)];
}

UnitMismatch unitMismatchBetween(double nominalSize, double scanSize, double slack) {
    using enum UnitMismatch;
    UnitMismatch nearest = None;
    double least = std::log(slack);
    for (const UnitMismatch units :
         {ScanTooSmall, ScanTooLarge, ScanInCentimetres, NominalInCentimetres, ScanInMetres, NominalInMetres}) {
        if (const double misfit = std::abs(std::log(scanSize * factorOf(units) / nominalSize)); misfit < least) {
            least = misfit;
            nearest = units;
        }
    }
    return nearest;
}

UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points) {
    std::vector<glm::dvec3> places;
    for (const SurfaceSample& sample : sampleSurface(nominal.facets(), 1000)) {
        places.push_back(sample.point);
    }
    // A scan may be of half the part, or include a table.
    return unitMismatchBetween(trimmedCentroidOf(places).radius,
                               trimmedCentroidOf(points.first(std::min<std::size_t>(points.size(), 1000))).radius, 2);
}

UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points, const Alignment& alignment) {
    const UnitMismatch units = unitMismatchOf(nominal, points);
    return units == UnitMismatch::ScanInCentimetres && !alignment.poor ? UnitMismatch::None : units;
}

} // namespace partscope
