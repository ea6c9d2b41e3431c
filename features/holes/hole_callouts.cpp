#include "features/holes/hole_callouts.h"

#include <map>

namespace partscope {

namespace {

using Step = HoleCallout::Step;
/// By part and by the number of the hole that they lead to.
using Counterbores = std::multimap<std::pair<std::size_t, int>, std::size_t>;

/// What lies beyond one end of a hole.
struct Mouth {
    glm::dvec3 point;
    std::vector<Step> steps;
    std::vector<std::size_t> holes;
};

Mouth mouthOf(std::span<const Hole> holes, const Hole& hole, int side, const Counterbores& counterbores) {
    const glm::dvec3 outward = hole.direction * (2.0 * side - 1);
    Mouth mouth;
    for (const Hole* at = &hole; at;) {
        const int end = at == &hole ? side : 0;
        mouth.point = at->end(end);
        if (const std::optional<Countersink>& sink = at->sinks[end]) {
            mouth.steps.push_back({sink->diameter, glm::dot(mouth.point, outward), sink->angle});
            mouth.point += sink->depth * outward;
        }
        const auto [first, last] = counterbores.equal_range({at->part, at->number});
        const auto outer = std::find_if(
            first, last, [&](const auto& entry) { return glm::dot(holes[entry.second].direction, outward) < 0; });
        at = outer == last ? nullptr : &holes[outer->second];
        if (at) {
            mouth.steps.push_back({at->diameter, glm::dot(at->end(1), outward)});
            mouth.holes.push_back(outer->second);
        }
    }
    for (Step& step : mouth.steps) {
        step.depth = glm::dot(mouth.point, outward) - step.depth;
    }
    return mouth;
}

HoleCallout calloutOf(std::span<const Hole> holes, std::size_t index, const Counterbores& counterbores) {
    const Hole& hole = holes[index];
    std::array mouths{mouthOf(holes, hole, 0, counterbores), mouthOf(holes, hole, 1, counterbores)};
    // A through hole is entered by its wider mouth, or else from above.
    const auto widthOf = [](const Mouth& mouth) { return mouth.steps.empty() ? 0 : mouth.steps.back().diameter; };
    const int entry = hole.through && widthOf(mouths[1]) > 0.9999 * widthOf(mouths[0]) - 1e-9 ? 1 : 0;
    const glm::dvec3 inward = hole.direction * (1.0 - 2 * entry) + 0.0;
    HoleCallout callout{.diameter = hole.diameter,
                        .pointAngle = hole.pointAngle,
                        .pitch = hole.pitch,
                        .thread = threadOf(hole),
                        .steps = mouths[entry].steps,
                        .entries = {{mouths[entry].point, inward, {index}}}};
    for (Step step : mouths[1 - entry].steps) {
        step.isOnFarSide = true;
        callout.steps.push_back(step);
    }
    for (const Mouth& mouth : mouths) {
        std::ranges::copy(mouth.holes, std::back_inserter(callout.entries.front().holes));
    }
    for (const std::size_t each : callout.entries.front().holes) {
        std::ranges::copy(holes[each].grooves, std::back_inserter(callout.grooves));
    }
    std::ranges::sort(callout.grooves, {}, &Groove::diameter);
    if (!hole.through) {
        callout.depth = glm::dot(hole.end(1) - mouths[0].point, inward);
    }
    // A seat for a screw's head means that the screw passes through.
    if (callout.thread && callout.thread->source == Thread::Source::TapDrill &&
        widthOf(mouths[entry]) > 1.4 * hole.diameter) {
        callout.thread.reset();
    }
    return callout;
}

bool agree(const std::optional<double>& a, const std::optional<double>& b) {
    return a && b ? std::abs(*a - *b) <= 1e-4 * std::max(*a, *b) + 2e-4 : a == b;
}

bool areAlike(const HoleCallout& a, const HoleCallout& b) {
    const auto groovesAgree = [](const Groove& one, const Groove& other) {
        return agree(one.diameter, other.diameter) && agree(one.width, other.width);
    };
    return std::ranges::equal(a.grooves, b.grooves, groovesAgree) && agree(a.depth, b.depth) &&
           agree(a.pointAngle, b.pointAngle) && agree(a.pitch, b.pitch) && a.thread == b.thread &&
           std::ranges::equal(a.steps, b.steps, [](const Step& one, const Step& other) {
               return agree(one.diameter, other.diameter) && agree(one.depth, other.depth) &&
                      agree(one.angle, other.angle) && one.isOnFarSide == other.isOnFarSide;
           });
}

} // namespace

std::vector<HoleCallout> calloutsOf(std::span<const Hole> holes) {
    Counterbores counterbores;
    for (std::size_t i = 0; i < holes.size(); ++i) {
        if (holes[i].counterbore) {
            counterbores.insert({{holes[i].part, holes[i].inner}, i});
        }
    }
    std::vector<HoleCallout> callouts;
    for (std::size_t i = 0; i < holes.size(); ++i) {
        if (holes[i].counterbore) {
            continue;
        }
        const HoleCallout own = calloutOf(holes, i, counterbores);
        const auto narrower = std::find_if(callouts.rbegin(), callouts.rend(), [&](const HoleCallout& other) {
            return other.diameter < 0.99 * own.diameter;
        });
        const auto like = std::find_if(callouts.rbegin(), narrower, [&](const HoleCallout& other) {
            return agree(other.diameter, own.diameter) && areAlike(other, own);
        });
        if (like == narrower) {
            callouts.push_back(own);
        } else {
            like->entries.push_back(own.entries.front());
        }
    }
    return callouts;
}

} // namespace partscope
