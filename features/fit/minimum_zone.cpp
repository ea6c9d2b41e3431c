// A sequence of linear Chebyshev problems, each solved within a region of trust.

#include "features/fit/minimum_zone.h"

#include "geometry/linear_program.h"

#include <algorithm>

namespace partscope {
namespace {

double widthOf(const Primitive& shape, PointSpan points) {
    glm::dvec2 range(INFINITY, -INFINITY);
    for (const glm::dvec3& point : points) {
        const double distance = offsetFrom(shape, point).distance;
        range = {std::min(range.x, distance), std::max(range.y, distance)};
    }
    return range.y - range.x;
}

/// The changes, each at most `trust`, that make the largest distance least, and then that distance.
SmallVector flattest(const Adjustable& shape, PointSpan points, double width, double trust) {
    const int freedoms = shape.freedoms();
    std::vector<Inequality> inequalities;
    inequalities.reserve(2 * points.size());
    for (const glm::dvec3& point : points) {
        const SmallVector slopes = shape.slopesAt(point);
        for (const double side : {1, -1}) {
            Inequality& within = inequalities.emplace_back(Inequality{.bound = -side * slopes[freedoms] / width});
            std::transform(slopes.begin(), slopes.begin() + freedoms, within.row.begin(),
                           [&](double slope) { return side * slope; });
            within.row[freedoms] = -1;
        }
    }
    std::vector<Unknown> unknowns(freedoms, {.reluctance = 1e-7, .reach = trust / width});
    unknowns.push_back({.cost = 1});
    SmallVector changes = cheapest(unknowns, inequalities).value_or(SmallVector());
    std::ranges::for_each(changes, [&](double& change) { change *= width; });
    return changes;
}

} // namespace

MinimumZone minimumZone(const Primitive& fitted, PointSpan points, const Progress& progress) {
    // In units of the points' extent, a shift and a tilt of the same size move them alike.
    const double extent = std::sqrt(spreadOf(points).values[2]);
    std::vector<glm::dvec3> scaled;
    for (const glm::dvec3& point : points) {
        scaled.push_back((point - fitted.point) / extent);
    }
    Primitive shape{fitted.kind, glm::dvec3(0), fitted.direction, fitted.radius / extent, fitted.halfAngle};
    double width = widthOf(shape, scaled);

    double trust = 20 * width;
    for (int round = 0; round < 30 && width > 1e-13 && trust > 1e-6 * width; ++round) {
        progress.throwIfCancelled();
        const Adjustable adjustable(shape);
        const SmallVector changes = flattest(adjustable, scaled, width, trust);
        const Primitive next = adjustable.changedBy(changes);
        if (const double narrower = widthOf(next, scaled); narrower < width * (1 - 1e-9)) {
            shape = next;
            width = narrower;
        } else if (2 * changes[adjustable.freedoms()] > width * (1 - 1e-7)) {
            break;
        } else {
            trust /= 8;
        }
    }
    shape.point = fitted.point + shape.point * extent;
    shape.radius *= extent;
    return {width * extent, shape};
}

} // namespace partscope
