#include "geometry/slice/plane_cut.h"

#include "geometry/extent.h"

#include <algorithm>
#include <map>

namespace partscope {
namespace {

/// Where an edge meets the plane, by its two joints; a joint that lies in the plane is named twice.
using Crossing = std::pair<std::uint32_t, std::uint32_t>;

struct CutStep {
    Crossing from;
    Crossing to;
    std::uint32_t triangle;
    bool walked = false;
};

class Cutter {
public:
    Cutter(const Body& body, const Topology& topology, const Plane& plane)
        : body_(body), mesh_(body.mesh), plane_(plane), topology_(topology), heights_(mesh_.positions.size()) {
        const double tolerance = roundingOf(mesh_);
        for (std::size_t i = 0; i < heights_.size(); ++i) {
            const double height = glm::dot(mesh_.origin - plane.point + glm::dvec3(mesh_.positions[i]), plane.normal);
            heights_[i] = std::abs(height) > tolerance ? height : 0;
        }
    }

    std::vector<Chain> chains() {
        findSteps();
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            stepsAt_[steps_[i].from].push_back(i);
            stepsAt_[steps_[i].to].push_back(i);
        }
        std::vector<Chain> chains;
        // Open chains first, from their ends, so that none is entered in its middle.
        for (const bool fromEnds : {true, false}) {
            for (const auto& [crossing, steps] : stepsAt_) {
                while (fromEnds ? unwalked(steps) % 2 == 1 : unwalked(steps) > 0) {
                    chains.push_back(walk(crossing));
                }
            }
        }
        return chains;
    }

private:
    /// The cut just below the plane, plus the faces in the plane that have the material above them.
    void findSteps() {
        const double outward = isInsideOut(body_) ? -1 : 1;
        for (std::uint32_t triangle = 0; triangle < mesh_.triangles.size(); ++triangle) {
            const Triangle joints = topology_.jointsOf(triangle);
            const auto isBelow = [&](std::uint32_t joint) { return heights_[joint] < 0; };
            if (const auto below = std::ranges::count_if(joints, isBelow); below == 1 || below == 2) {
                CutStep step{.triangle = triangle};
                for (std::size_t i = 0; i < 3; ++i) {
                    const std::uint32_t a = joints[i];
                    const std::uint32_t b = joints[(i + 1) % 3];
                    if (isBelow(a) != isBelow(b)) {
                        const std::uint32_t upper = isBelow(a) ? b : a;
                        (isBelow(a) ? step.to : step.from) =
                            heights_[upper] == 0 ? Crossing(upper, upper) : Crossing(std::minmax(a, b));
                    }
                }
                add(step);
            } else if (std::ranges::all_of(joints, [&](std::uint32_t joint) { return heights_[joint] == 0; }) &&
                       outward * glm::dot(glm::dvec3(normalOf(mesh_, joints)), plane_.normal) < 0) {
                for (std::size_t i = 0; i < 3; ++i) {
                    add({{joints[(i + 1) % 3], joints[(i + 1) % 3]}, {joints[i], joints[i]}, triangle});
                }
            }
        }
        for (const auto& [ends, step] : pending_) {
            steps_.push_back(step);
        }
    }

    /// A stretch that comes twice has the same on both sides, and is no outline.
    void add(const CutStep& step) {
        if (step.from != step.to) {
            if (const auto [found, isNew] = pending_.try_emplace(std::minmax(step.from, step.to), step); !isNew) {
                pending_.erase(found);
            }
        }
    }

    [[nodiscard]] std::ptrdiff_t unwalked(const std::vector<std::size_t>& steps) const {
        return std::ranges::count_if(steps, [&](std::size_t i) { return !steps_[i].walked; });
    }

    [[nodiscard]] glm::dvec3 pointOf(const Crossing& crossing) const {
        const auto [a, b] = crossing;
        const double fraction = a == b ? 0 : heights_[a] / (heights_[a] - heights_[b]);
        return mesh_.origin + glm::mix(glm::dvec3(mesh_.positions[a]), glm::dvec3(mesh_.positions[b]), fraction);
    }

    Chain walk(const Crossing& start) {
        Chain chain{.points = {pointOf(start)}};
        const bool fromAnEnd = unwalked(stepsAt_[start]) % 2 == 1;
        double agreement = 0;
        bool forward = true;
        for (Crossing at = start; unwalked(stepsAt_[at]) > 0 && (fromAnEnd || !chain.closed);) {
            // Where loops touch, keeping the direction keeps a hole from being walked as an island.
            CutStep& step = steps_[std::ranges::min(stepsAt_[at], {}, [&](std::size_t i) {
                return std::pair(steps_[i].walked, (steps_[i].from == at) != forward);
            })];
            step.walked = true;
            forward = step.from == at;
            at = forward ? step.to : step.from;
            agreement += (forward ? 1 : -1) * glm::distance(chain.points.back(), pointOf(at));
            chain.points.push_back(pointOf(at));
            chain.triangles.push_back(step.triangle);
            chain.closed = at == start;
        }
        chain.followsWinding = agreement >= 0;
        return chain;
    }

    const Body& body_;
    const Mesh& mesh_;
    Plane plane_;
    const Topology& topology_;
    /// By vertex; exactly zero within rounding of the plane.
    std::vector<double> heights_;
    std::map<std::pair<Crossing, Crossing>, CutStep> pending_;
    std::vector<CutStep> steps_;
    std::map<Crossing, std::vector<std::size_t>> stepsAt_;
};

} // namespace

std::vector<Chain> chainsOf(const Body& body, const Topology& topology, const Plane& plane) {
    return Cutter(body, topology, plane).chains();
}

} // namespace partscope
