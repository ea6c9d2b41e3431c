#include "features/edges/edge_chains.h"

#include "geometry/exact_surface.h"

#include <algorithm>
#include <map>

namespace partscope {
namespace {

/// Of 37°, just over the turn between ten steps to a circle.
constexpr double straightOnCosine = 0.8;

bool isAnEdge(const Surface& surface, std::uint32_t a, std::uint32_t b) {
    if (b == Surface::none) {
        return true;
    }
    const CadFace* first = cadFaceOf(surface.mesh(), a);
    const CadFace* second = cadFaceOf(surface.mesh(), b);
    if (!first || !second) {
        const bool hasArea = surface.normalOf(a) != glm::dvec3(0) && surface.normalOf(b) != glm::dvec3(0);
        return hasArea && !surface.meetSmoothly(a, b);
    }
    const auto liesOn = [&](const CadFace& face, std::uint32_t triangle) {
        return std::ranges::all_of(surface.cornersOf(triangle), [&](const glm::dvec3& corner) {
            return std::abs(offsetFrom(face, corner).distance) <= surface.tolerance();
        });
    };
    return first != second && (first->kind != second->kind || first->kind == CadFace::Kind::Freeform ||
                               !liesOn(*first, b) || !liesOn(*second, a));
}

class Chainer {
public:
    Chainer(const Surface& surface, const Progress& progress) : surface_(surface), progress_(progress) {
        for (std::uint32_t triangle = 0; triangle < surface.mesh().triangles.size(); ++triangle) {
            progress.throwIfCancelled();
            const Triangle joints = surface.topology().jointsOf(triangle);
            for (int side = 0; side < 3 && !isCollapsed(joints); ++side) {
                if (const std::uint32_t next = surface.neighbourOf(triangle, side);
                    next > triangle && isAnEdge(surface, triangle, next)) {
                    add(joints[side], joints[(side + 1) % 3], {triangle, next == Surface::none ? triangle : next});
                }
            }
        }
    }

    std::vector<EdgeChain> chains() {
        std::vector<EdgeChain> chains;
        // Loops last, so that no other chain is entered in its middle.
        for (const bool fromCorners : {true, false}) {
            for (auto& [joint, steps] : stepsAt_) {
                progress_.throwIfCancelled();
                for (Step& step : steps) {
                    if (!step.walked && !(fromCorners && runsThrough(joint))) {
                        chains.push_back(walk(joint, &step));
                    }
                }
            }
        }
        return chains;
    }

private:
    struct Step {
        std::uint32_t to;
        std::array<std::uint32_t, 2> triangles;
        bool walked = false;
    };

    void add(std::uint32_t from, std::uint32_t to, const std::array<std::uint32_t, 2>& triangles) {
        if (std::ranges::count(stepsAt_[from], to, &Step::to) == 0) {
            stepsAt_[from].push_back({to, triangles});
            stepsAt_[to].push_back({from, triangles});
        }
    }

    /// Whether exactly one edge runs through the joint, turning no more than the facets of a circle do.
    [[nodiscard]] bool runsThrough(std::uint32_t joint) const {
        const std::vector<Step>& steps = stepsAt_.at(joint);
        const auto towards = [&](const Step& step) {
            return glm::normalize(surface_.pointOf(step.to) - surface_.pointOf(joint));
        };
        return steps.size() == 2 && glm::dot(towards(steps[0]), towards(steps[1])) < -straightOnCosine;
    }

    EdgeChain walk(std::uint32_t start, Step* step) {
        EdgeChain chain{{start}};
        while (!step->walked) {
            std::vector<Step>& onward = stepsAt_.at(step->to);
            step->walked = std::ranges::find(onward, chain.joints.back(), &Step::to)->walked = true;
            chain.joints.push_back(step->to);
            chain.triangles.push_back(step->triangles);
            step = runsThrough(step->to) ? &onward[onward[0].walked ? 1 : 0] : step;
        }
        return chain;
    }

    const Surface& surface_;
    const Progress& progress_;
    std::map<std::uint32_t, std::vector<Step>> stepsAt_;
};

} // namespace

std::vector<EdgeChain> edgeChainsOf(const Surface& surface, const Progress& progress) {
    return Chainer(surface, progress).chains();
}

} // namespace partscope
