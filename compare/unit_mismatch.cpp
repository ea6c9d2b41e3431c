#include "compare/unit_mismatch.h"

#include "compare/bulk.h"
#include "compare/surface_sample.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace partscope {

UnitMismatch unitMismatchBetween(double nominalSize, double scanSize, double slack) {
    using enum UnitMismatch;
    UnitMismatch nearest = None;
    double least = std::log(slack);
    for (const auto& [units, factor] : {std::pair(ScanTooSmall, 25.4),
                                        {ScanTooLarge, 1 / 25.4},
                                        {ScanInCentimetres, 10},
                                        {NominalInCentimetres, 0.1},
                                        {ScanInMetres, 1000},
                                        {NominalInMetres, 0.001}}) {
        if (const double misfit = std::abs(std::log(scanSize * factor / nominalSize)); misfit < least) {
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
    return unitMismatchBetween(bulkOf(places).radius,
                               bulkOf(points.first(std::min<std::size_t>(points.size(), 1000))).radius, 2);
}

UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points, const Alignment& alignment) {
    const UnitMismatch units = unitMismatchOf(nominal, points);
    return units == UnitMismatch::ScanInCentimetres && !alignment.poor ? UnitMismatch::None : units;
}

} // namespace partscope
