#pragma once

#include "features/edges/curve_runs.h"
#include "geometry/query/near_points.h"

namespace partscope {

/// Tells which of a CAD part's exact edges a line through its vertices follows. The part must outlive this.
class ExactRuns {
public:
    ExactRuns(const Mesh& mesh, double tolerance, const Progress& progress = {});
    ExactRuns(const ExactRuns&) = delete;
    ExactRuns& operator=(const ExactRuns&) = delete;

    /// Edges that follow each other on one line or circle are one. The ends are the exact corners.
    [[nodiscard]] CurveRuns of(PointSpan points) const;

private:
    [[nodiscard]] const CadEdge* edgeAlong(const glm::dvec3& from, const glm::dvec3& to) const;
    [[nodiscard]] bool areOne(const CadEdge* a, const CadEdge* b) const;
    [[nodiscard]] glm::dvec3 exactEnd(const CadEdge* edge, const glm::dvec3& vertex) const;

    double tolerance_;
    /// The middle of each step of each edge, and that edge.
    Mesh middles_;
    std::vector<const CadEdge*> edges_;
    std::optional<NearPoints> near_;
};

} // namespace partscope
