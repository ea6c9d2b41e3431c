#include "metrology/datums/datum_frame.h"

#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

Gauge gaugeOf(const DatumFeature::Touch& touch, const glm::dmat4& motion) {
    const Offset offset = touch.face ? touch.face->deviationOf(touch.point, motion) : deviationOf(touch.point, motion);
    return {movedBy(motion, touch.point.point) - offset.distance * offset.gradient, offset.gradient, offset.distance};
}

double largestOf(std::span<const Gauge> gauges) {
    return gauges.empty() ? 0 : std::ranges::max(gauges, {}, &Gauge::value).value;
}

/// Returns what it holds.
std::vector<SmallVector> orient(glm::dmat4& motion, const DatumFeature& datum, const Freedoms& free) {
    std::vector<SmallVector> rows;
    for (const auto& surface : datum.surfaces) {
        const std::size_t first = rows.size();
        for (const DatumFeature::Touch& touch : surface) {
            if (touch.point.weight > 0) {
                rows.push_back(free.rowOf(gaugeOf(touch, motion)));
            }
        }
        const auto own = std::span(rows).subspan(first);
        for (std::size_t i = 0; i < 7; ++i) {
            double mean = 0;
            std::ranges::for_each(own,
                                  [&](const SmallVector& row) { mean += row[i] / static_cast<double>(own.size()); });
            std::ranges::for_each(own, [&](SmallVector& row) { row[i] -= mean; });
        }
    }
    for (const DatumFeature::Touch& target : datum.targets) {
        rows.push_back(free.rowOf(gaugeOf(target, motion)));
    }
    Freedoms::Fit fit = free.leastSquares(rows);
    motion = fit.move * motion;
    return std::move(fit.held);
}

/// Shifts the actual until its high points lie on the simulator. Returns what more that holds.
std::vector<SmallVector> touch(glm::dmat4& motion, const DatumFeature& datum, const Freedoms& free) {
    std::vector<Gauge> gauges;
    glm::dvec3 facing(0);
    for (const auto& surface : datum.surfaces) {
        const std::size_t first = gauges.size();
        double mean = 0;
        for (const DatumFeature::Touch& each : surface) {
            mean += gauges.emplace_back(gaugeOf(each, motion)).value / static_cast<double>(surface.size());
            facing += gauges.back().direction;
        }
        for (Gauge& gauge : std::span(gauges).subspan(first)) {
            gauge.value -= datum.hasSize ? mean : 0;
        }
    }
    const Freedoms shifts = free.shiftsOnly();
    if (gauges.empty() || shifts.empty()) {
        return {};
    }
    // A simulator that closes in from all sides has one place, but for the flat top of an oval; one on an arc has none.
    if (glm::length(facing) < 0.3 * static_cast<double>(gauges.size())) {
        constexpr double steadying = 0.05;
        motion = shifts.narrowest(gauges, {}, steadying) * motion;
        return {};
    }
    // The shift that brings all of an open surface nearer alike, if the earlier datums have left it.
    const double highest = largestOf(gauges);
    std::vector<SmallVector> rows;
    std::ranges::transform(gauges, std::back_inserter(rows), [&](const Gauge& gauge) {
        return free.rowOf({gauge.point, gauge.direction, 1});
    });
    const Freedoms::Fit fit = shifts.leastSquares(rows);
    if (datum.hasSize || fit.residual > 0.7) {
        return {};
    }
    motion[3] += highest * glm::dvec4(glm::dvec3(fit.move[3]), 0);
    return free.leastSquares(rows).held;
}

} // namespace

glm::dmat4 DatumFrame::bestFor(const Gauging& gauging) const {
    glm::dmat4 best = motion;
    glm::dmat4 tried = motion;
    double least = INFINITY;
    for (int round = 0; round < 4 && !open.empty(); ++round) {
        const std::vector<Gauge> gauges = gauging(tried);
        const double width = largestOf(gauges);
        const double gain = least - width;
        if (gain > 0) {
            best = tried;
            least = width;
        }
        if (gain < 1e-4 * std::abs(width) || (round == 2 && gain < 1e-2 * std::abs(width))) {
            break;
        }
        std::vector<Gauge> limits = boundaries;
        for (Gauge& limit : limits) {
            const glm::dvec3 there = movedBy(tried * glm::inverse(motion), limit.point);
            limit = {there, limit.direction,
                     std::min(0.0, limit.value + glm::dot(there - limit.point, limit.direction))};
        }
        tried = open.narrowest(gauges, limits) * tried;
    }
    return best;
}

DatumFrame frameOn(std::span<const DatumFeature> datums, const Box& bounds) {
    DatumFrame frame{.open = Freedoms(bounds)};
    Freedoms free(bounds);
    for (const DatumFeature& datum : datums) {
        std::vector<SmallVector> held;
        for (int round = 0; round < 3; ++round) {
            held = orient(frame.motion, datum, free);
        }
        if (const std::vector<SmallVector> all = touch(frame.motion, datum, free); !all.empty()) {
            held = all;
        }
        free = free.keeping(held);
        frame.open = datum.boundaries.empty() ? frame.open.keeping(held) : frame.open;
    }
    for (const DatumFeature& datum : datums) {
        for (std::size_t i = 0; i < datum.boundaries.size(); ++i) {
            for (const DatumFeature::Touch& each : datum.surfaces[i]) {
                const auto [point, direction, value] = gaugeOf(each, frame.motion);
                // Where the feature is beyond its boundary already, its own checks fail, and it allows no shift.
                frame.boundaries.push_back(
                    {point, datum.side * direction, std::min(0.0, datum.side * value - datum.boundaries[i])});
            }
        }
    }
    return frame;
}

} // namespace partscope
