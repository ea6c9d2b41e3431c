#include "compare/align/unit_mismatch.h"

#include "compare/align/trimmed_centroid.h"
#include "geometry/query/surface_sample.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace partscope {
namespace {

using UnitFactor = std::pair<UnitMismatch, double>;
constexpr std::array<UnitFactor, 7> unitFactors{{{UnitMismatch::None, 1},
                                                 {UnitMismatch::ScanTooSmall, 25.4},
                                                 {UnitMismatch::ScanTooLarge, 1 / 25.4},
                                                 {UnitMismatch::ScanInCentimetres, 10},
                                                 {UnitMismatch::NominalInCentimetres, 0.1},
                                                 {UnitMismatch::ScanInMetres, 1000},
                                                 {UnitMismatch::NominalInMetres, 0.001}}};

} // namespace

double factorOf(UnitMismatch units) {
    return std::ranges::find(unitFactors, units, &UnitFactor::first)->second;
}

UnitMismatch unitMismatchBetween(double nominalSize, double scanSize, double slack) {
    UnitMismatch nearest = UnitMismatch::None;
    double least = std::log(slack);
    for (const auto& [units, factor] : unitFactors) {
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
    constexpr double slack = 2;
    return unitMismatchBetween(trimmedCentroidOf(places).radius,
                               trimmedCentroidOf(points.first(std::min<std::size_t>(points.size(), 1000))).radius,
                               slack);
}

UnitMismatch unitMismatchOf(const Nominal& nominal, PointSpan points, const Alignment& alignment) {
    const UnitMismatch units = unitMismatchOf(nominal, points);
    return units == UnitMismatch::ScanInCentimetres && !alignment.poor ? UnitMismatch::None : units;
}

} // namespace partscope
