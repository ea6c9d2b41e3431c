#include "features/edges/curve_runs.h"

#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// In radii: any smooth curve is an arc over less than 29°.
constexpr double shortestHalfArc = 0.25;
/// In radii: just over that of ten steps to a circle.
constexpr double longestChord = 0.64;
constexpr std::size_t unclaimed = ~std::size_t{0};

class RunFinder {
public:
    RunFinder(PointSpan points, double tolerance)
        : points_(points), steps_(std::ssize(points) - 1), closed_(points.front() == points.back()),
          tolerance_(tolerance), runs_{{}, std::vector(points.size() - 1, unclaimed)} {}

    CurveRuns find(const Progress& progress) {
        for (Index step = 0; step < steps_;) {
            progress.throwIfCancelled();
            step = tryArcFrom(step);
        }
        std::vector<Stretch> straights;
        for (Index step = 0; step < steps_; ++step) {
            if (isFree(step)) {
                straights.push_back(straightAt(step));
                claim(straights.back(), {.start = at(straights.back().first), .end = at(straights.back().last)});
            }
        }
        for (const Stretch& stretch : straights) {
            const CadEdge line = lineBetween(at(stretch.first), at(stretch.last));
            // One step of a curve is straight too, but there are many, each about as long as the next.
            if (straights.size() <= 4 || (endsAt(stretch.first - 1, line) && endsAt(stretch.last, line))) {
                runs_.curves[curveOf(stretch.first)] = line;
            }
        }
        return std::move(runs_);
    }

private:
    using Index = std::ptrdiff_t;

    /// Of points, both included. On a loop they may count past either end.
    struct Stretch {
        Index first;
        Index last;
    };

    [[nodiscard]] Index wrapped(Index index) const { return closed_ ? (index % steps_ + steps_) % steps_ : index; }
    [[nodiscard]] const glm::dvec3& at(Index index) const { return points_[wrapped(index)]; }
    [[nodiscard]] bool exists(Index step) const { return closed_ || (step >= 0 && step < steps_); }
    [[nodiscard]] std::size_t curveOf(Index step) const { return runs_.curveOfStep[wrapped(step)]; }
    [[nodiscard]] bool isFree(Index step) const { return exists(step) && curveOf(step) == unclaimed; }

    [[nodiscard]] std::vector<glm::dvec3> pointsOf(const Stretch& stretch) const {
        std::vector<glm::dvec3> points;
        for (Index i = stretch.first; i <= stretch.last; ++i) {
            points.push_back(at(i));
        }
        return points;
    }

    void claim(const Stretch& stretch, const CadEdge& curve) {
        for (Index step = stretch.first; step < stretch.last; ++step) {
            runs_.curveOfStep[wrapped(step)] = runs_.curves.size();
        }
        runs_.curves.push_back(curve);
    }

    /// Lengthens the stretch at each end while the next point is accepted, up to once round.
    template <typename Accepts>
    [[nodiscard]] Stretch lengthened(Stretch stretch, const Accepts& accepts) const {
        const auto isOpen = [&] { return stretch.last - stretch.first < steps_; };
        while (isOpen() && isFree(stretch.last) && accepts(at(stretch.last + 1), at(stretch.last))) {
            ++stretch.last;
        }
        while (isOpen() && isFree(stretch.first - 1) && accepts(at(stretch.first - 1), at(stretch.first))) {
            --stretch.first;
        }
        return stretch;
    }

    /// Five points decide: any four that are symmetric lie on a circle. Returns the step to try next.
    Index tryArcFrom(Index first) {
        if (steps_ < 4 || !std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int i) { return isFree(first + i); })) {
            return first + 1;
        }
        Stretch stretch{first, first + 4};
        for (std::size_t before = 0;;) {
            const std::vector<glm::dvec3> points = pointsOf(stretch);
            const auto circle = fit(Primitive::Kind::Circle, points);
            if (!circle || rmsOf(*circle, points) > tolerance_ / 2) {
                return std::max(first + 1, stretch.last - 4);
            }
            if (points.size() == before) {

                if (glm::distance(points.front(), points[points.size() / 2]) <= shortestHalfArc * circle->radius) {
                    return std::max(first + 1, stretch.last - 4);
                }
                claim(stretch, *arcThrough(points));
                return stretch.last;
            }
            before = points.size();
            stretch = lengthened(stretch, [&](const glm::dvec3& next, const glm::dvec3& last) {
                return rmsOf(*circle, std::array{next}) <= tolerance_ &&
                       glm::distance(next, last) < longestChord * circle->radius;
            });
        }
    }

    [[nodiscard]] Stretch straightAt(Index step) const {
        Stretch stretch{step, step + 1};
        for (Index before = 0; stretch.last - stretch.first > before;) {
            before = stretch.last - stretch.first;
            const CadEdge line = lineBetween(at(stretch.first), at(stretch.last));
            stretch = lengthened(stretch, [&](const glm::dvec3& next, const glm::dvec3&) {
                return glm::length(squareTo(line.direction, next - line.start)) <= tolerance_;
            });
        }
        return stretch;
    }

    [[nodiscard]] bool endsAt(Index beyond, const CadEdge& line) const {
        if (!exists(beyond)) {
            return true;
        }
        const CadEdge& next = runs_.curves[curveOf(beyond)];
        return next.kind == CadEdge::Kind::Circle || glm::distance(next.start, next.end) < line.length / 3;
    }

    PointSpan points_;
    Index steps_;
    bool closed_;
    double tolerance_;
    CurveRuns runs_;
};

} // namespace

CurveRuns runsOf(PointSpan points, double tolerance, const Progress& progress) {
    return RunFinder(points, tolerance).find(progress);
}

std::optional<CadEdge> arcThrough(PointSpan points) {
    const auto circle = fit(Primitive::Kind::Circle, points);
    if (!circle) {
        return std::nullopt;
    }
    glm::dvec3 turning(0);
    for (std::size_t i = 1; i < points.size(); ++i) {
        turning += glm::cross(points[i - 1] - circle->point, points[i] - circle->point);
    }
    const glm::dvec3 axis = glm::dot(turning, circle->direction) < 0 ? -circle->direction : circle->direction;
    return arcAbout(circle->point, axis, circle->radius, points.front(), points.back());
}

} // namespace partscope
