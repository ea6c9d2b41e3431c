#include "features/edges/edges.h"

#include "features/edges/edge_chains.h"
#include "features/edges/exact_runs.h"
#include "geometry/extent.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// The cosine above which two features face the same way.
constexpr double sameWayCosine = 0.9;

std::uint64_t keyOf(std::uint32_t a, std::uint32_t b) {
    return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

void narrow(std::optional<double>& room, double distance) {
    room = std::min(room.value_or(distance), distance);
}

} // namespace

PartEdges::PartEdges(const Surface& surface, const Progress& progress)
    : tolerance_(surface.tolerance()), rounding_(surface.mesh().cad ? 0 : roundingOf(surface.mesh())) {
    std::optional<EdgeFinder> exact;
    if (surface.mesh().cad) {
        exact.emplace(surface.mesh(), tolerance_, progress.silent());
    }
    for (const EdgeChain& chain : edgeChainsOf(surface, progress)) {
        progress.throwIfCancelled();
        std::vector<glm::dvec3> points(chain.joints.size());
        std::ranges::transform(chain.joints, points.begin(),
                               [&](std::uint32_t joint) { return surface.pointOf(joint); });
        add(surface, chain, points,
            exact ? exactRunsOf(points, *exact, tolerance_) : runsOf(points, tolerance_, progress));
    }
    const auto boxOf = [&](std::uint32_t step) { return boxAround(steps_[step].ends[0], steps_[step].ends[1]); };
    index_ = Bvh(steps_.size(), boxOf, progress.silent());
}

void PartEdges::add(const Surface& surface, const EdgeChain& chain, PointSpan points, const CurveRuns& runs) {
    const std::size_t first = edges_.size();
    const std::size_t steps = chain.triangles.size();
    const bool cad = surface.mesh().cad.has_value();
    for (const CadEdge& curve : runs.curves) {
        edges_.push_back({curve});
    }
    const auto isCorner = [&](std::size_t place) {
        if ((place == 0 || place == steps) && points.front() != points.back()) {
            return true;
        }
        const std::size_t before = runs.curveOfStep[(place + steps - 1) % steps];
        const std::size_t after = runs.curveOfStep[place % steps];
        return before != after && (cad || runs.curves[before].kind != CadEdge::Kind::Freeform ||
                                   runs.curves[after].kind != CadEdge::Kind::Freeform);
    };
    std::vector<double> counts(runs.curves.size());
    std::ranges::for_each(runs.curveOfStep, [&](std::size_t curve) { ++counts[curve]; });
    for (std::size_t i = 0; i < steps; ++i) {
        const auto [left, right] = chain.triangles[i];
        Step step{
            first + runs.curveOfStep[i], {points[i], points[i + 1]}, {surface.normalOf(left), surface.normalOf(right)}};
        Edge& edge = edges_[step.edge];
        const glm::dvec3 outward = directionOf(step.normals[0] + step.normals[1]);
        const bool walled = risesBeside(surface, left, right);
        const double share = 1 / counts[runs.curveOfStep[i]];
        edge.walled += walled ? share : 0;
        if (edge.curve.kind == CadEdge::Kind::Circle) {
            const glm::dvec3 away =
                squareTo(edge.curve.direction, (points[i] + points[i + 1]) / 2.0 - edge.curve.centre);
            edge.outward += share * glm::dot(outward, edge.curve.direction) * edge.curve.direction;
            edge.radial += share * glm::dot(outward, directionOf(away));
            if (!cad) {
                edge.fitted.push_back(points[i]);
            }
        } else {
            edge.outward += share * outward;
        }
        for (const std::size_t end : {0, 1}) {
            if (isCorner(i + end)) {
                const glm::dvec3& exact = end == 0 ? edge.curve.start : edge.curve.end;
                step.corners[end] = addToCorner(chain.joints[i + end], cad ? exact : points[i + end], outward, walled);
            }
        }
        edgeOfSide_[keyOf(chain.joints[i], chain.joints[i + 1])] = step.edge;
        steps_.push_back(step);
    }
}

std::size_t PartEdges::addToCorner(std::uint32_t joint, const glm::dvec3& point, const glm::dvec3& outward,
                                   bool walled) {
    const auto [found, isNew] = cornerOfJoint_.try_emplace(joint, corners_.size());
    Corner& corner = isNew ? corners_.emplace_back(Corner{point}) : corners_[found->second];
    corner.outward += outward;
    corner.walled += walled ? 1 : 0;
    ++corner.edges;
    return found->second;
}

PickedFeature PartEdges::picked(const Corner& corner) const {
    PartFeature found = partFeatureOf(pointFeature(corner.point));
    found.feature.rounding = rounding_;
    found.outward = directionOf(corner.outward);
    found.walled = corner.walled / corner.edges;
    for (const Corner& other : corners_) {
        if (&other != &corner && std::abs(other.walled / other.edges - found.walled) < 0.3 &&
            glm::dot(other.outward, found.outward) > sameWayCosine * glm::length(other.outward)) {
            narrow(found.room, glm::distance(other.point, corner.point));
        }
    }
    return {std::make_shared<PartFeature>(std::move(found)), corner.point};
}

PickedFeature PartEdges::picked(const Edge& edge, const glm::dvec3& near) const {
    const CadEdge& curve = edge.curve;
    PartFeature found = partFeatureOf(curveFeature(curve));
    found.feature.rounding = rounding_;
    found.outward = edge.outward;
    found.radial = edge.radial;
    found.walled = edge.walled;
    if (!edge.fitted.empty()) {
        found.feature.rms = rmsOf({Primitive::Kind::Circle, curve.centre, curve.direction, curve.radius}, edge.fitted);
        found.feature.outermost = edge.fitted;
    }
    for (const Edge& other : edges_) {
        if (other.curve.kind != curve.kind || std::abs(glm::dot(other.curve.direction, curve.direction)) < 0.99 ||
            glm::dot(other.outward, edge.outward) + other.radial * edge.radial < sameWayCosine ||
            std::abs(other.walled - edge.walled) > 0.5) {
            continue;
        }
        // Pieces of its own line or circle are no rivals: they lie beside it, not over it.
        const double apart =
            curve.kind == CadEdge::Kind::Line
                ? glm::length(squareTo(curve.direction, other.curve.start - curve.start))
                : glm::distance(other.curve.centre, curve.centre) + std::abs(other.curve.radius - curve.radius);
        const double along = glm::dot((other.curve.start + other.curve.end) / 2.0 - found.middle, curve.direction);
        if (apart > tolerance_ &&
            (curve.kind != CadEdge::Kind::Line || 2 * std::abs(along) < curve.length + other.curve.length)) {
            narrow(found.room, apart);
        }
    }
    return {std::make_shared<PartFeature>(std::move(found)), closestOnCurve(curve, near)};
}

std::optional<PickedFeature> PartEdges::near(const glm::dvec3& point, const glm::dvec3& facing, double reach) const {
    std::pair<double, std::size_t> corner{reach, none};
    std::pair<double, std::size_t> edge{reach, none};
    index_.around(point, reach * reach, [&](std::uint32_t number) {
        const Step& step = steps_[number];
        const auto faces = [&](const glm::vec3& normal) { return glm::dot(glm::dvec3(normal), facing) > 0.3; };
        if (facing != glm::dvec3(0) && std::ranges::none_of(step.normals, faces)) {
            return;
        }
        for (const std::size_t end : step.corners) {
            corner = end == none ? corner : std::min(corner, {glm::distance(corners_[end].point, point), end});
        }
        if (const CadEdge& curve = edges_[step.edge].curve; curve.kind != CadEdge::Kind::Freeform) {
            edge =
                std::min(edge, {glm::distance(closestOnSegment(step.ends[0], step.ends[1], point), point), step.edge});
        }
    });
    if (corner.second != none) {
        return picked(corners_[corner.second]);
    }
    return edge.second == none ? std::nullopt : std::optional(picked(edges_[edge.second], point));
}

std::vector<PickedFeature> PartEdges::allNear(FeatureKind kind, const glm::dvec3& point, double reach) const {
    constexpr std::size_t most = 200;
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = 0; i < (kind == FeatureKind::Point ? corners_.size() : edges_.size()); ++i) {
        if (kind == FeatureKind::Point) {
            ranked.emplace_back(glm::distance(corners_[i].point, point), i);
        } else if (edges_[i].curve.kind == (kind == FeatureKind::Line ? CadEdge::Kind::Line : CadEdge::Kind::Circle)) {
            ranked.emplace_back(glm::distance(closestOnCurve(edges_[i].curve, point), point), i);
        }
    }
    std::ranges::sort(ranked);
    std::vector<PickedFeature> found;
    for (const auto& [distance, i] : ranked) {
        if (distance <= reach && found.size() < most) {
            found.push_back(kind == FeatureKind::Point ? picked(corners_[i]) : picked(edges_[i], point));
        }
    }
    return found;
}

const CadEdge* PartEdges::curveAlong(std::uint32_t from, std::uint32_t to) const {
    const auto found = edgeOfSide_.find(keyOf(from, to));
    const CadEdge* curve = found == edgeOfSide_.end() ? nullptr : &edges_[found->second].curve;
    return curve && curve->kind != CadEdge::Kind::Freeform ? curve : nullptr;
}

std::optional<glm::dvec3> PartEdges::cornerAt(std::uint32_t joint) const {
    const auto found = cornerOfJoint_.find(joint);
    return found == cornerOfJoint_.end() ? std::nullopt : std::optional(corners_[found->second].point);
}

} // namespace partscope
