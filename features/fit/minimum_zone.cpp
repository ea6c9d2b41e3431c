// A sequence of linear Chebyshev problems, each solved by the dual simplex method within a region of trust.

#include "features/fit/minimum_zone.h"

#include <algorithm>
#include <numeric>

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

SmallMatrix transposed(const SmallMatrix& matrix) {
    SmallMatrix result{};
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        for (std::size_t k = 0; k < matrix.size(); ++k) {
            result[i][k] = matrix[k][i];
        }
    }
    return result;
}

/// The changes, each at most `trust`, that make the largest distance least. The unknowns are those changes and then
/// that distance; a constraint says that its row times them is at least its bound.
SmallVector flattest(const std::vector<SmallVector>& slopes, int freedoms, double trust) {
    struct Constraint {
        SmallVector row{};
        double bound = 0;
    };
    const auto ofPoint = [&](const SmallVector& point, double side) {
        Constraint constraint{.bound = side * point[freedoms]};
        std::transform(point.begin(), point.begin() + freedoms, constraint.row.begin(),
                       [&](double slope) { return -side * slope; });
        constraint.row[freedoms] = 1;
        return constraint;
    };
    const auto ofTrust = [&](int change, double side) {
        Constraint constraint{.bound = -trust};
        constraint.row[change] = side < 0 ? -1 : 1;
        return constraint;
    };

    const int size = freedoms + 1;
    SmallMatrix rows{};
    SmallVector bounds{};
    const auto put = [&](int place, const Constraint& constraint) {
        rows[place] = constraint.row;
        bounds[place] = constraint.bound;
    };
    put(freedoms, ofPoint(slopes.front(), 1));
    for (int change = 0; change < freedoms; ++change) {
        put(change, ofTrust(change, slopes.front()[change]));
    }

    SmallVector objective{};
    objective[freedoms] = 1;
    SmallVector unknowns{};
    for (int round = 0; round < 200; ++round) {
        unknowns = solve(rows, bounds, size).value_or(unknowns);
        double worst = 1e-9 * trust;
        std::optional<Constraint> broken;
        for (const SmallVector& point : slopes) {
            const double distance =
                std::inner_product(point.begin(), point.begin() + freedoms, unknowns.begin(), point[freedoms]);
            if (std::abs(distance) - unknowns[freedoms] > worst) {
                worst = std::abs(distance) - unknowns[freedoms];
                broken = ofPoint(point, distance < 0 ? -1 : 1);
            }
        }
        for (int change = 0; change < freedoms; ++change) {
            if (std::abs(unknowns[change]) - trust > worst) {
                worst = std::abs(unknowns[change]) - trust;
                broken = ofTrust(change, -unknowns[change]);
            }
        }
        const auto weights = solve(transposed(rows), objective, size);
        const auto shares = broken ? solve(transposed(rows), broken->row, size) : std::nullopt;
        int leaving = -1;
        for (int i = 0; weights && shares && i < size; ++i) {
            if ((*shares)[i] > 1e-9 &&
                (leaving < 0 || (*weights)[i] * (*shares)[leaving] < (*weights)[leaving] * (*shares)[i])) {
                leaving = i;
            }
        }
        if (leaving < 0) {
            break;
        }
        put(leaving, *broken);
    }
    return unknowns;
}

} // namespace

double minimumZone(const Primitive& fitted, PointSpan points, const Progress& progress) {
    // In units of the points' extent, a shift and a tilt of the same size move them alike.
    const double extent = std::sqrt(spreadOf(points).values[2]);
    std::vector<glm::dvec3> scaled;
    for (const glm::dvec3& point : points) {
        scaled.push_back((point - fitted.point) / extent);
    }
    Primitive shape{fitted.kind, glm::dvec3(0), fitted.direction, fitted.radius / extent, fitted.halfAngle};
    double width = widthOf(shape, scaled);
    std::vector<SmallVector> slopes(scaled.size());
    double trust = 20 * width;
    for (int round = 0; round < 30 && trust > 1e-6 * width; ++round) {
        progress.throwIfCancelled();
        const Adjustable adjustable(shape);
        std::ranges::transform(scaled, slopes.begin(),
                               [&](const glm::dvec3& point) { return adjustable.slopesAt(point); });
        const SmallVector changes = flattest(slopes, adjustable.freedoms(), trust);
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
    return width * extent;
}

} // namespace partscope
