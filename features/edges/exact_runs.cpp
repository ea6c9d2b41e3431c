#include "features/edges/exact_runs.h"

#include <algorithm>

namespace partscope {

ExactRuns::ExactRuns(const Mesh& mesh, double tolerance, const Progress& progress)
    : tolerance_(tolerance), middles_{.origin = mesh.origin} {
    for (const CadEdge& edge : mesh.cad->edges) {
        for (std::uint32_t i = edge.firstPoint + 1; i < edge.firstPoint + edge.pointCount; ++i) {
            middles_.positions.push_back((mesh.cad->edgePoints[i - 1] + mesh.cad->edgePoints[i]) / 2.0F);
            edges_.push_back(&edge);
        }
    }
    if (!edges_.empty()) {
        near_.emplace(middles_, progress);
    }
}

const CadEdge* ExactRuns::edgeAlong(const glm::dvec3& from, const glm::dvec3& to) const {
    const glm::dvec3 middle = (from + to) / 2.0;
    const auto found = near_ ? near_->within(middle, tolerance_) : std::vector<std::uint32_t>();
    const auto distance = [&](std::uint32_t each) { return glm::distance(near_->pointOf(each), middle); };
    return found.empty() ? nullptr : edges_[std::ranges::min(found, {}, distance)];
}

bool ExactRuns::areOne(const CadEdge* a, const CadEdge* b) const {
    if (a == b || !a || !b) {
        return a == b;
    }
    const double exactly = 1e-3 * tolerance_;
    const bool parallel = a->kind == b->kind && glm::length(glm::cross(a->direction, b->direction)) < 1e-8;
    return parallel && (a->kind == CadEdge::Kind::Line ||
                        (a->kind == CadEdge::Kind::Circle && std::abs(a->radius - b->radius) < exactly &&
                         glm::distance(a->centre, b->centre) < exactly));
}

glm::dvec3 ExactRuns::exactEnd(const CadEdge* edge, const glm::dvec3& vertex) const {
    if (!edge) {
        return vertex;
    }
    const glm::dvec3& end =
        glm::distance(edge->start, vertex) < glm::distance(edge->end, vertex) ? edge->start : edge->end;
    return glm::distance(end, vertex) < 10 * tolerance_ ? end : vertex;
}

CurveRuns ExactRuns::of(PointSpan points) const {
    const std::size_t steps = points.size() - 1;
    std::vector<const CadEdge*> edges;
    for (std::size_t step = 0; step < steps; ++step) {
        edges.push_back(edgeAlong(points[step], points[step + 1]));
    }
    // A loop is entered where a curve begins.
    std::size_t offset = 0;
    while (points.front() == points.back() && offset < steps && areOne(edges.back(), edges[offset])) {
        ++offset;
    }
    const auto stepAt = [&](std::size_t place) { return (offset + place) % steps; };
    CurveRuns runs{{}, std::vector<std::size_t>(steps)};
    for (std::size_t place = 0; place < steps;) {
        const std::size_t first = stepAt(place);
        const CadEdge* edge = edges[first];
        std::size_t last = first;
        for (; place < steps && areOne(edge, edges[stepAt(place)]); ++place) {
            last = stepAt(place);
            runs.curveOfStep[last] = runs.curves.size();
        }
        const glm::dvec3 start = exactEnd(edge, points[first]);
        const glm::dvec3 end = points[first] == points[last + 1] ? start : exactEnd(edges[last], points[last + 1]);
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
