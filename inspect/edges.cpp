#include "inspect/edges.h"

#include "inspect/closest.h"
#include "inspect/fit.h"

#include <algorithm>

namespace partscope {
namespace {

/// A stretch of a chain's points, both ends included.
using Stretch = std::pair<std::size_t, std::size_t>;

class EdgeFinder {
public:
    explicit EdgeFinder(const Surface& surface) : surface_(surface), topology_(surface.topology()) {}

    /// The far ends of the sharp edges at a joint.
    [[nodiscard]] std::vector<std::uint32_t> edgesAt(std::uint32_t joint) const {
        const auto triangles = topology_.trianglesAt(joint);
        std::vector<std::uint32_t> ends;
        forEachEdge(spokesAt(topology_, joint), [&](std::span<const Spoke> edge) {
            if (edge.size() != 2 || isSharp(triangles[edge[0].slot], triangles[edge[1].slot])) {
                ends.push_back(edge[0].otherEnd);
            }
        });
        return ends;
    }

    /// Whether exactly one sharp edge runs through the joint, turning no more than the facets of a circle do.
    [[nodiscard]] bool runsThrough(std::uint32_t joint) const {
        const std::vector<std::uint32_t> ends = edgesAt(joint);
        const auto towards = [&](std::uint32_t end) {
            return glm::normalize(surface_.pointOf(end) - surface_.pointOf(joint));
        };
        return ends.size() == 2 && glm::dot(towards(ends[0]), towards(ends[1])) < -0.8;
    }

    /// The points from corner to corner, and the place of `from` among them. A loop is listed once round each way, so
    /// that an arc can be followed to either side.
    [[nodiscard]] std::pair<std::vector<glm::dvec3>, std::size_t> chainThrough(std::uint32_t from,
                                                                               std::uint32_t to) const {
        const auto onward = [&](std::uint32_t before, std::uint32_t at) {
            std::vector<glm::dvec3> points{surface_.pointOf(at)};
            for (const std::uint32_t last = before; at != last && runsThrough(at);) {
                const std::vector<std::uint32_t> ends = edgesAt(at);
                before = std::exchange(at, ends[0] == before ? ends[1] : ends[0]);
                points.push_back(surface_.pointOf(at));
            }
            return points;
        };
        std::vector<glm::dvec3> points = onward(to, from);
        std::ranges::reverse(points);
        const std::size_t place = points.size() - 1;
        std::ranges::copy(onward(from, to), std::back_inserter(points));
        return {points, place};
    }

private:
    [[nodiscard]] bool isSharp(std::uint32_t a, std::uint32_t b) const {
        const bool otherFaces = exactFaceOf(surface_.mesh(), a) != exactFaceOf(surface_.mesh(), b);
        return !surface_.meetSmoothly(a, b) ||
               (otherFaces && glm::dot(surface_.normalOf(a), surface_.normalOf(b)) < 0.96);
    }

    const Surface& surface_;
    const Topology& topology_;
};

/// Lengthens the stretch at each end while the next point is accepted, up to once round.
template <typename Accepts>
Stretch lengthened(const std::vector<glm::dvec3>& points, Stretch stretch, const Accepts& accepts) {
    const auto isOpen = [&] { return points[stretch.first] != points[stretch.second]; };
    while (isOpen() && stretch.second + 1 < points.size() &&
           accepts(points[stretch.second + 1], points[stretch.second])) {
        ++stretch.second;
    }
    while (isOpen() && stretch.first > 0 && accepts(points[stretch.first - 1], points[stretch.first])) {
        --stretch.first;
    }
    return stretch;
}

/// Five points decide: any four that are symmetric lie on a circle.
std::optional<EdgeRun> arcThrough(const std::vector<glm::dvec3>& points, std::size_t place, double tolerance) {
    const auto part = [&](Stretch stretch) {
        return std::span(points).subspan(stretch.first, stretch.second - stretch.first + 1);
    };
    for (std::size_t first = std::max<std::size_t>(place, 3) - 3; first <= place && first + 4 < points.size();
         ++first) {
        Stretch stretch{first, first + 4};
        for (std::size_t before = 0; const auto circle = fit(Primitive::Kind::Circle, part(stretch));) {
            if (rmsOf(*circle, part(stretch)) > tolerance / 2) {
                break;
            }
            if (part(stretch).size() == before) {
                // Any smooth curve is an arc over a few degrees.
                const bool turnsEnough =
                    glm::distance(points[stretch.first], points[(stretch.first + stretch.second) / 2]) >
                    0.25 * circle->radius;
                return turnsEnough ? std::optional(EdgeRun{{part(stretch).begin(), part(stretch).end()}, circle})
                                   : std::nullopt;
            }
            before = part(stretch).size();
            stretch = lengthened(points, stretch, [&](const glm::dvec3& next, const glm::dvec3& last) {
                return rmsOf(*circle, std::array{next}) <= tolerance &&
                       glm::distance(next, last) < 0.64 * circle->radius;
            });
        }
    }
    return std::nullopt;
}

std::optional<EdgeRun> lineThrough(const std::vector<glm::dvec3>& points, std::size_t place, double tolerance) {
    const glm::dvec3 along = glm::normalize(points[place + 1] - points[place]);
    const auto [first, last] = lengthened(points, {place, place + 1}, [&](const glm::dvec3& next, const glm::dvec3&) {
        return glm::length(glm::cross(next - points[place], along)) <= tolerance;
    });
    // One step of a curve is straight too, but about as long as the next.
    const auto endsAt = [&](std::size_t end, std::size_t beyond) {
        return beyond >= points.size() ||
               glm::distance(points[end], points[beyond]) < glm::distance(points[first], points[last]) / 3;
    };
    return endsAt(first, first - 1) && endsAt(last, last + 1) ? std::optional(EdgeRun{{points[first], points[last]}})
                                                              : std::nullopt;
}

/// The mesh's vertices are floats; the CAD edges that they come from are not.
EdgeRun madeExact(EdgeRun run, const Surface& surface) {
    const auto isNear = [&](const glm::dvec3& a, const glm::dvec3& b) {
        return glm::distance(a, b) < surface.tolerance();
    };
    for (const CadEdge& edge : surface.mesh().cad ? std::span(surface.mesh().cad->edges) : std::span<const CadEdge>()) {
        for (glm::dvec3* end : {&run.points.front(), &run.points.back()}) {
            *end = isNear(*end, edge.start) ? edge.start : (isNear(*end, edge.end) ? edge.end : *end);
        }
        if (run.circle && edge.kind == CadEdge::Kind::Circle && isNear(run.circle->point, edge.centre) &&
            isNear(run.circle->radius * run.circle->direction,
                   edge.radius * edge.direction * glm::sign(glm::dot(edge.direction, run.circle->direction)))) {
            run.circle = Primitive{Primitive::Kind::Circle, edge.centre, edge.direction, edge.radius};
        }
    }
    return run;
}

} // namespace

std::optional<EdgeRun> edgeNear(const Surface& surface, std::uint32_t triangle, const glm::dvec3& point, double reach) {
    const EdgeFinder finder(surface);
    std::optional<std::pair<std::uint32_t, std::uint32_t>> nearest;
    double least = reach;
    for (const std::uint32_t joint : surface.topology().jointsOf(triangle)) {
        const std::vector<std::uint32_t> ends = finder.edgesAt(joint);
        if (ends.size() > 1 && glm::distance(surface.pointOf(joint), point) < reach && !finder.runsThrough(joint)) {
            return madeExact({{surface.pointOf(joint)}}, surface);
        }
        for (const std::uint32_t end : ends) {
            if (const double distance =
                    glm::distance(closestOnSegment(surface.pointOf(joint), surface.pointOf(end), point), point);
                distance < least) {
                least = distance;
                nearest = {joint, end};
            }
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    const auto [points, place] = finder.chainThrough(nearest->first, nearest->second);
    auto run = arcThrough(points, place, surface.tolerance());
    run = run ? run : lineThrough(points, place, surface.tolerance());
    return run ? std::optional(madeExact(*run, surface)) : std::nullopt;
}

} // namespace partscope
