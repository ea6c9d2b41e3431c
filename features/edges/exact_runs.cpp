#include "features/edges/exact_runs.h"

#include <algorithm>

namespace partscope {
namespace {

bool areOne(const CadEdge* a, const CadEdge* b, double tolerance) {
    if (a == b || !a || !b) {
        return a == b;
    }
    const double exactly = 1e-3 * tolerance;
    const bool parallel = a->kind == b->kind && glm::length(glm::cross(a->direction, b->direction)) < 1e-8;
    return parallel && (a->kind == CadEdge::Kind::Line ||
                        (a->kind == CadEdge::Kind::Circle && std::abs(a->radius - b->radius) < exactly &&
                         glm::distance(a->centre, b->centre) < exactly));
}

glm::dvec3 exactEnd(const CadEdge* edge, const glm::dvec3& vertex, double tolerance) {
    if (!edge) {
        return vertex;
    }
    const glm::dvec3& end =
        glm::distance(edge->start, vertex) < glm::distance(edge->end, vertex) ? edge->start : edge->end;
    return glm::distance(end, vertex) < 10 * tolerance ? end : vertex;
}

} // namespace

CurveRuns exactRunsOf(PointSpan points, const EdgeFinder& finder, double tolerance) {
    const std::size_t steps = points.size() - 1;
    std::vector<const CadEdge*> edges;
    for (std::size_t step = 0; step < steps; ++step) {
        edges.push_back(finder.along(points[step], points[step + 1]));
    }
    // A loop is entered where a curve begins.
    std::size_t offset = 0;
    while (points.front() == points.back() && offset < steps && areOne(edges.back(), edges[offset], tolerance)) {
        ++offset;
    }
    const auto stepAt = [&](std::size_t place) { return (offset + place) % steps; };
    CurveRuns runs{{}, std::vector<std::size_t>(steps)};
    for (std::size_t place = 0; place < steps;) {
        const std::size_t first = stepAt(place);
        const CadEdge* edge = edges[first];
        std::size_t last = first;
        for (; place < steps && areOne(edge, edges[stepAt(place)], tolerance); ++place) {
            last = stepAt(place);
            runs.curveOfStep[last] = runs.curves.size();
        }
        const glm::dvec3 start = exactEnd(edge, points[first], tolerance);
        const glm::dvec3 end =
            points[first] == points[last + 1] ? start : exactEnd(edges[last], points[last + 1], tolerance);
        CadEdge curve{.start = start, .end = end};
        if (edge && edge->kind == CadEdge::Kind::Line && start != end) {
            curve = lineBetween(start, end);
        } else if (edge && edge->kind == CadEdge::Kind::Circle) {
            const bool forward = glm::dot(tangentOf(*edge, start), points[first + 1] - points[first]) > 0;
            curve = arcAbout(edge->centre, forward ? edge->direction : -edge->direction, edge->radius, start, end);
        }
        runs.curves.push_back(curve);
    }
    return runs;
}

} // namespace partscope
