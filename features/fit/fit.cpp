#include "features/fit/fit.h"

#include "features/fit/least_squares.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// In units of the points' spread: nearly flat or straight points are fitted ever better by an ever larger radius.
constexpr double flattestRadius = 1000;

double squaresOf(const Primitive& shape, PointSpan points) {
    double sum = 0;
    for (const glm::dvec3& point : points) {
        sum += std::pow(offsetFrom(shape, point).distance, 2);
    }
    return sum;
}

/// The squares have many local minima over the axis's direction, so the most promising of many are followed.
std::optional<Primitive> roughAboutAnyAxis(Primitive::Kind kind, PointSpan points, const glm::dmat3& principal) {
    const std::vector<glm::dvec3> sample = evenSampleOf(points, 400);
    // An axis has no sense, so half of all directions will do.
    std::vector<glm::dvec3> axes = spreadDirections(400);
    std::erase_if(axes, [](const glm::dvec3& axis) { return axis.z < 0; });
    axes.insert(axes.begin(), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    std::vector<std::pair<double, Primitive>> starts;
    for (const glm::dvec3& axis : axes) {
        if (const auto start = roughFit(kind, sample, principal * axis)) {
            starts.emplace_back(squaresOf(*start, sample), *start);
        }
    }
    const auto squares = &std::pair<double, Primitive>::first;
    std::ranges::sort(starts, {}, squares);
    starts.resize(std::min<std::size_t>(starts.size(), 8));
    for (auto& [sum, shape] : starts) {
        shape = refined(shape, sample);
        sum = squaresOf(shape, sample);
    }
    return starts.empty() ? std::nullopt : std::optional(std::ranges::min(starts, {}, squares).second);
}

} // namespace

glm::dvec3 meanOf(PointSpan points) {
    glm::dvec3 sum(0);
    for (const glm::dvec3& point : points) {
        sum += point - points.front();
    }
    return points.front() + sum / static_cast<double>(points.size());
}

PrincipalAxes spreadOf(PointSpan points) {
    const glm::dvec3 mean = meanOf(points);
    glm::dmat3 products(0);
    for (const glm::dvec3& point : points) {
        products += glm::outerProduct(point - mean, point - mean);
    }
    return principalAxesOf(products / static_cast<double>(points.size()));
}

double rmsOf(const Primitive& shape, PointSpan points) {
    const double across = shape.kind == Primitive::Kind::Circle
                              ? squaresOf({Primitive::Kind::Plane, shape.point, shape.direction}, points)
                              : 0;
    return std::sqrt((squaresOf(shape, points) + across) / static_cast<double>(points.size()));
}

std::optional<Primitive> roughFit(Primitive::Kind kind, PointSpan points, const glm::dvec3& direction) {
    const glm::dvec3 mean = meanOf(points);
    const glm::dmat3 frame = frameAbout(direction);
    const bool sphere = kind == Primitive::Kind::Sphere;
    const int size = kind == Primitive::Kind::Cone ? 5 : (sphere ? 4 : 3);
    // In units of the points' extent, so that no term is lost beside another.
    double unit = 0;
    for (const glm::dvec3& point : points) {
        unit = std::max(unit, glm::dot(point - mean, point - mean));
    }
    unit = std::sqrt(unit);
    LeastSquares squares(size);
    for (const glm::dvec3& point : points) {
        const glm::dvec3 at = (point - mean) * frame / unit;
        SmallVector row{1, 2 * at.x, 2 * at.y, 2 * at.z, at.z * at.z};
        row[size] = at.x * at.x + at.y * at.y + (sphere ? at.z * at.z : 0);
        squares.add(row);
    }
    const auto solution = squares.solution();
    if (!solution) {
        return std::nullopt;
    }
    const glm::dvec3 centre((*solution)[1], (*solution)[2], sphere ? (*solution)[3] : 0);
    const double radius = std::sqrt((*solution)[0] + glm::dot(centre, centre));
    const double halfAngle = kind == Primitive::Kind::Cone ? std::atan((*solution)[3] / radius) : 0;
    return std::isfinite(radius)
               ? std::optional(Primitive{kind, mean + frame * centre * unit, direction, radius * unit, halfAngle})
               : std::nullopt;
}

Primitive refined(Primitive start, PointSpan points, const Progress& progress, int rounds) {
    double squares = squaresOf(start, points);
    double damping = 1e-9;
    for (int round = 0; round < rounds && damping < 1e6; ++round) {
        progress.throwIfCancelled();
        const Adjustable shape(start);
        const int size = shape.freedoms();
        LeastSquares changes(size);
        for (const glm::dvec3& point : points) {
            SmallVector slopes = shape.slopesAt(point);
            slopes[size] = -slopes[size];
            changes.add(slopes);
        }
        const Primitive next = shape.changedBy(changes.solution(damping).value_or(SmallVector()));
        const double gain = squares - squaresOf(next, points);
        if (gain > 0) {
            start = next;
            squares -= gain;
        }
        if (std::abs(gain) <= 1e-10 * squares) {
            break;
        }
        damping *= gain > 0 ? 0.1 : 100;
    }
    if (start.halfAngle < 0) {
        start.halfAngle = -start.halfAngle;
        start.direction = -start.direction;
    }
    if (start.kind == Primitive::Kind::Cylinder || start.kind == Primitive::Kind::Cone) {
        const double along = glm::dot(meanOf(points) - start.point, start.direction);
        start.point += along * start.direction;
        start.radius += along * std::tan(start.halfAngle);
    }
    return start;
}

std::optional<Primitive> fit(Primitive::Kind kind, PointSpan points, const Progress& progress) {
    if (std::ssize(points) < Adjustable({kind}).freedoms()) {
        return std::nullopt;
    }
    const auto [variances, axes] = spreadOf(points);
    // Thinner than a millionth of their length, the points are a line or a plane with rounding on it.
    const double least = 1e-12 * variances[2];
    if (variances[kind == Primitive::Kind::Plane || kind == Primitive::Kind::Circle ? 1 : 0] <= least) {
        return std::nullopt;
    }
    if (kind == Primitive::Kind::Plane) {
        return Primitive{kind, meanOf(points), axes[0]};
    }
    const auto start = kind == Primitive::Kind::Cylinder || kind == Primitive::Kind::Cone
                           ? roughAboutAnyAxis(kind, points, axes)
                           : roughFit(kind, points, axes[0]);
    if (!start) {
        return std::nullopt;
    }
    const Primitive shape = refined(*start, points, progress);

    return shape.radius > 0 && shape.radius < flattestRadius * std::sqrt(variances[2]) ? std::optional(shape)
                                                                                       : std::nullopt;
}

} // namespace partscope
