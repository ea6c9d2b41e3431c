// The smallest box has a side flush with an edge of the convex hull (O'Rourke, "Finding Minimal Enclosing Boxes",
// 1985), so one of its axes lies on the arc between the normals of two faces. The arcs are searched for a few outermost
// points; the points that stick out of the best boxes join them, until none does.

#include "analysis/mass/oriented_box.h"

#include "analysis/mass/hull.h"
#include "features/fit/fit.h"
#include "geometry/parallel.h"
#include "geometry/query/furthest.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <numbers>

namespace partscope {
namespace {

/// Of the volume: what `OrientedBox::approximate` promises. The search settles for half of it.
constexpr double boxSlack = 0.01;

struct Trial {
    glm::dmat3 axes{1};
    /// Along the axes.
    Box extent;
    double volume = INFINITY;
};

/// A side below `thinnest` hardly counts, so that flat boxes are compared by area.
double volumeOf(const glm::dvec3& size, double thinnest) {
    const glm::dvec3 sides = glm::max(size, thinnest + 0.01 * (size - thinnest));
    return sides.x * sides.y * sides.z;
}

/// The best box that has the axis `up`: its outline has a side along that of the points.
Trial standingOn(const glm::dvec3& up, std::span<const glm::dvec3> points, double thinnest) {
    const glm::dmat3 frame = frameAbout(up);
    Box all;
    std::vector<glm::dvec2> shadow;
    shadow.reserve(points.size());
    for (const glm::dvec3& point : points) {
        all.add(point * frame);
        shadow.emplace_back(point * frame);
    }
    Trial best{frame, all, volumeOf(all.size(), thinnest)};
    const std::vector<glm::dvec2> outline = hullOf(std::move(shadow));
    const auto corner = [&](std::size_t i) { return outline[i % outline.size()]; };
    // Rotating calipers: the furthest corner in each of three directions only moves onward.
    std::array<std::size_t, 3> calipers{};
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec2 side = corner(i + 1) - corner(i);
        if (side == glm::dvec2(0)) {
            continue;
        }
        const glm::dvec2 along = glm::normalize(side);
        const glm::dmat2 turn(along, {-along.y, along.x});
        const std::array directions{turn[0], turn[1], -turn[0]};
        glm::dvec3 reach;
        for (int k = 0; k < 3; ++k) {
            std::size_t& at = calipers[k] = std::max(calipers[k], k == 0 ? i : calipers[k - 1]);
            while (at < i + outline.size() && glm::dot(corner(at + 1) - corner(at), directions[k]) >= 0) {
                ++at;
            }
            reach[k] = glm::dot(corner(at), directions[k]);
        }
        const Box extent{{-reach[2], glm::dot(corner(i), turn[1]), all.min.z}, {reach[0], reach[1], all.max.z}};
        if (const double volume = volumeOf(extent.size(), thinnest); volume < best.volume) {
            best = {frame * glm::dmat3(turn), extent, volume};
        }
    }
    return best;
}

/// A direction on the arc from `start` towards `onward`, which is square to it.
struct Bearing {
    glm::dvec3 start;
    glm::dvec3 onward;
    double angle = 0;
    /// To the next that is tried.
    double step = 0.1;
    Trial trial;

    [[nodiscard]] glm::dvec3 at(double turn) const { return std::cos(turn) * start + std::sin(turn) * onward; }
};

std::vector<Bearing> bearingsFor(std::span<const glm::dvec3> points) {
    const glm::dmat3 principal = spreadOf(points).axes;
    std::vector<Bearing> bearings{{principal[0], principal[1]}, {principal[2], principal[1]}};
    const auto edges = normalsAtHullEdges(points);
    // Many arcs lie close together, and make up for each other's longer steps.
    const double step = std::clamp(1e-3 * static_cast<double>(edges.size()), 0.04, 0.2);
    for (const auto& [from, to] : edges) {
        const glm::dvec3 edge = glm::cross(from, to);
        if (glm::length(edge) > 1e-7) {
            const double sweep = std::atan2(glm::length(edge), glm::dot(from, to));
            const double steps = std::ceil(sweep / step);
            for (int i = 0; i <= steps; ++i) {
                bearings.push_back({from, glm::normalize(glm::cross(edge, from)), sweep * i / steps, sweep / steps});
            }
        }
    }
    return bearings;
}

/// By golden section along the arc.
Trial bestAlongArc(const Bearing& bearing, std::span<const glm::dvec3> points, double thinnest) {
    Trial best = bearing.trial;
    double low = bearing.angle - bearing.step;
    double middle = bearing.angle;
    double high = bearing.angle + bearing.step;
    for (int round = 0; round < 40; ++round) {
        const bool upward = high - middle > middle - low;
        const double probe = glm::mix(middle, upward ? high : low, 2 - std::numbers::phi);
        if (const Trial trial = standingOn(bearing.at(probe), points, thinnest); trial.volume < best.volume) {
            best = trial;
            (upward ? low : high) = std::exchange(middle, probe);
        } else {
            (upward ? high : low) = probe;
        }
    }
    return best;
}

/// The smallest first.
std::vector<Trial> smallBoxesAround(std::span<const glm::dvec3> points, double thinnest, const Progress& progress) {
    std::vector<Bearing> bearings = bearingsFor(points);
    forEachBlock(bearings.size(), 256, progress, [&](std::size_t begin, std::size_t end) {
        for (Bearing& bearing : std::span(bearings).subspan(begin, end - begin)) {
            bearing.trial = standingOn(bearing.at(bearing.angle), points, thinnest);
        }
    });
    std::ranges::sort(bearings, {}, [](const Bearing& bearing) { return bearing.trial.volume; });
    std::vector<Trial> trials;
    for (const Bearing& bearing : std::span(bearings).first(std::min<std::size_t>(bearings.size(), 32))) {
        trials.push_back(bestAlongArc(bearing, points, thinnest));
    }
    std::ranges::sort(trials, {}, &Trial::volume);
    return trials;
}

class BoxSearch {
public:
    BoxSearch(std::span<const PlacedBody> parts, const Progress& progress) : parts_(parts), progress_(progress) {
        for (const PlacedBody& part : parts) {
            thinnest_ = std::max(thinnest_, 4 * part.rounding());
        }
        addFurthest(spreadDirections(100));
        // Axes that the parts were drawn along win a tie.
        consider(glm::dmat3(1));
        if (const glm::dmat3 own(parts.front().transform); uniformScale(own)) {
            consider(own / *uniformScale(own));
        }
    }

    OrientedBox run() {
        constexpr int mostRounds = 12;
        double lowerBound = 0;
        for (int round = 0, idle = 0; round < mostRounds && best_.volume > lowerBound * (1 + 1e-6); ++round) {
            const double before = best_.volume;
            const std::vector<Trial> trials = smallBoxesAround(
                points_, thinnest_, progress_.step(1.0 * round / mostRounds, (round + 1.0) / mostRounds));
            lowerBound = trials.front().volume;
            for (std::size_t i = 0; i < trials.size(); i += 10) {
                consider(trials[i].axes);
            }
            // A round part has countless boxes that are as good, and points stick out of them for ever.
            idle = best_.volume < before ? 0 : idle + 1;
            if (idle >= 3 && best_.volume < (1 + boxSlack / 2) * lowerBound) {
                break;
            }
        }
        OrientedBox box{.centre = best_.axes * best_.extent.centre(),
                        .approximate = best_.volume > (1 + boxSlack) * lowerBound};
        std::array order{0, 1, 2};
        std::ranges::stable_sort(order, std::greater(), [&](int axis) { return best_.extent.size()[axis]; });
        for (int i = 0; i < 3; ++i) {
            box.axes[i] = best_.axes[order[i]];
            box.size[i] = best_.extent.size()[order[i]];
            box.approximate |=
                freeformMayReachFurther(parts_, box.axes[i]) || freeformMayReachFurther(parts_, -box.axes[i]);
        }
        box.axes[2] = glm::cross(box.axes[0], box.axes[1]);
        return box;
    }

private:
    void addFurthest(const std::vector<glm::dvec3>& directions) {
        std::vector<glm::dvec3> found(directions.size());
        forEachBlock(found.size(), 1, progress_.silent(),
                     [&](std::size_t i, std::size_t) { found[i] = furthestAlong(parts_, directions[i]); });
        for (const glm::dvec3& point : found) {
            if (std::ranges::find(points_, point) == points_.end()) {
                points_.push_back(point);
            }
        }
    }

    void consider(const glm::dmat3& axes) {
        addFurthest({axes[0], axes[1], axes[2], -axes[0], -axes[1], -axes[2]});
        Box extent;
        for (const glm::dvec3& point : points_) {
            extent.add(point * axes);
        }
        if (const double volume = volumeOf(extent.size(), thinnest_); volume < best_.volume * (1 - 5e-7)) {
            best_ = {axes, extent, volume};
        }
    }

    std::span<const PlacedBody> parts_;
    const Progress& progress_;
    double thinnest_ = 0;
    std::vector<glm::dvec3> points_;
    Trial best_;
};

} // namespace

OrientedBox smallestBoxOf(std::span<const PlacedBody> parts, const Progress& progress) {
    return parts.empty() ? OrientedBox() : BoxSearch(parts, progress).run();
}

} // namespace partscope
