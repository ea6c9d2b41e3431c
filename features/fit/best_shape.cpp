#include "features/fit/best_shape.h"

#include "features/fit/least_squares.h"
#include "geometry/sampling.h"

#include <algorithm>
#include <numbers>

namespace partscope {
namespace {

/// In radians: a wider cone is a plane.
constexpr double flattestCone = 1.5;
/// A bend fits noise better than a plane does by up to this factor.
constexpr double nearlyFlat = 1.07;

/// Keeps the best shape so far. They must be offered simplest first: a later one has to be clearly better.
class Contest {
public:
    Contest(PointSpan points, double floor) : points_(points), floor_(floor) {}

    void offer(const std::optional<Primitive>& shape) {
        if (!shape || !isSound(*shape)) {
            return;
        }
        if (const double rms = std::max(rmsOf(*shape, points_), floor_); rms < margin() * rms_) {
            rms_ = rms;
            best_ = shape;
        }
    }

    [[nodiscard]] const std::optional<Primitive>& best() const { return best_; }
    [[nodiscard]] double rms() const { return rms_; }

private:
    /// On few points, more freedom fits better by chance alone.
    [[nodiscard]] double margin() const { return 0.95 - 5.0 / static_cast<double>(points_.size()); }

    [[nodiscard]] static bool isSound(const Primitive& shape) {
        return shape.kind == Primitive::Kind::Plane || (shape.radius > 0 && std::abs(shape.halfAngle) < flattestCone);
    }

    PointSpan points_;
    double floor_;
    double rms_ = INFINITY;
    std::optional<Primitive> best_;
};

/// The height of the points above their plane, as a quadratic.
struct Bend {
    glm::dvec3 middle;
    glm::dvec3 normal;
    /// The direction in which the patch bends least.
    glm::dvec3 straightest;
    double weakest;
    double strongest;
    double rms;
};

std::optional<Bend> bendOf(PointSpan points) {
    const glm::dvec3 mean = meanOf(points);
    const auto [variances, axes] = spreadOf(points);
    const double size = std::sqrt(variances[2]);
    if (size == 0) {
        return std::nullopt;
    }
    LeastSquares heights(6);
    for (const glm::dvec3& point : points) {
        const glm::dvec3 at = (point - mean) * axes / size;
        heights.add({at.y * at.y, at.y * at.z, at.z * at.z, at.y, at.z, 1, at.x});
    }
    const auto terms = heights.solution();
    if (!terms) {
        return std::nullopt;
    }
    const auto [uu, uv, vv, u, v, level, unused, spare] = *terms;
    const double difference = std::hypot(uu - vv, uv);
    const double sign = uu + vv < 0 ? -1 : 1;
    const double angle = std::atan2(sign * uv, sign * (uu - vv)) / 2;
    return Bend{mean + axes[0] * level * size,
                axes[0],
                std::cos(angle) * axes[2] - std::sin(angle) * axes[1],
                (uu + vv - sign * difference) / size,
                (uu + vv + sign * difference) / size,
                size * std::sqrt(heights.squaresAt(*terms) / static_cast<double>(points.size()))};
}

/// A cone's axis lies in the plane of its normal and its straight line.
std::optional<Primitive> coneFor(PointSpan points, const Bend& bend) {
    constexpr int tries = 12;
    const std::vector<glm::dvec3> few = evenSampleOf(points, 60);
    Contest starts(few, 0);
    for (int i = 0; i < tries; ++i) {
        const double angle = std::numbers::pi * (i + 0.5) / tries;
        starts.offer(
            roughFit(Primitive::Kind::Cone, few, std::cos(angle) * bend.normal + std::sin(angle) * bend.straightest));
    }
    return starts.best();
}

} // namespace

std::optional<Primitive> bestShapeFor(PointSpan points, double rounding, const Progress& progress) {
    const std::vector<glm::dvec3> sample = evenSampleOf(points, 2000);
    Contest contest(sample, rounding);
    for (const Primitive::Kind kind :
         {Primitive::Kind::Plane, Primitive::Kind::Cylinder, Primitive::Kind::Sphere, Primitive::Kind::Cone}) {
        if (contest.rms() > rounding && (kind == Primitive::Kind::Plane || sample.size() >= 9)) {
            contest.offer(fit(kind, sample, progress));
        }
    }
    return contest.best() ? std::optional(refined(*contest.best(), evenSampleOf(points, 200'000), progress))
                          : std::nullopt;
}

std::optional<Primitive> quickShapeFor(PointSpan points, const std::optional<Primitive>& before, double noise) {
    constexpr int rounds = 8;
    const auto polished = [&](const std::optional<Primitive>& start) {
        return start ? std::optional(refined(*start, points, {}, rounds)) : std::nullopt;
    };
    Contest contest(points, 0);
    contest.offer(fit(Primitive::Kind::Plane, points));
    const auto bend = contest.best() ? bendOf(points) : std::nullopt;
    if (!bend) {
        return contest.best();
    }
    const bool wasCurved = before && before->kind != Primitive::Kind::Plane;
    if (contest.rms() < std::min(nearlyFlat * bend->rms, 2 * noise)) {
        return contest.best();
    }
    const auto startFor = [&](Primitive::Kind kind) -> std::optional<Primitive> {
        if (wasCurved && before->kind == kind && rmsOf(*before, points) < 2 * noise) {
            return before;
        }
        // What the kind cannot follow of the bend would alone leave this much.
        const double unfollowed = kind == Primitive::Kind::Sphere ? bend->strongest - bend->weakest : bend->weakest;
        if (!wasCurved && std::abs(unfollowed) * spreadOf(points).values[1] > 8 * noise + 4 * bend->rms) {
            return std::nullopt;
        }
        return kind == Primitive::Kind::Cone ? coneFor(points, *bend) : roughFit(kind, points, bend->straightest);
    };
    for (const Primitive::Kind kind : {Primitive::Kind::Cylinder, Primitive::Kind::Sphere, Primitive::Kind::Cone}) {
        const bool settled = contest.best()->kind != Primitive::Kind::Plane && contest.rms() < noise;
        if (!settled || kind == Primitive::Kind::Sphere || (wasCurved && before->kind == kind)) {
            contest.offer(polished(startFor(kind)));
        }
    }
    return contest.rms() < 2 * noise ? contest.best() : std::nullopt;
}

double roughnessOf(PointSpan patch) {
    const auto count = static_cast<double>(patch.size());
    const auto bend = bendOf(patch);
    return bend ? bend->rms * std::sqrt(count / (count - 6))
                : std::sqrt(std::max(0.0, spreadOf(patch).values[0]) * count / (count - 3));
}

} // namespace partscope
