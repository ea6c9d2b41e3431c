#pragma once

#include "analysis/health/health.h"
#include "analysis/surfaces.h"
#include "analysis/verdict.h"

#include <map>

namespace partscope {

/// The defects of placed parts. A mesh is examined once, and counts once for each placement.
struct HealthResult {
    std::map<const Body*, Health> ofBody;
    std::size_t shells = 0;
    std::size_t holes = 0;
    std::size_t boundaryEdges = 0;
    std::size_t nonManifoldEdges = 0;
    std::size_t flippedTriangles = 0;
    std::size_t degenerateTriangles = 0;
    std::size_t duplicateTriangles = 0;
    std::size_t crossingTriangles = 0;
    /// `Fail` if there is any defect.
    Verdict verdict = Verdict::None;
    Diagnostics warnings;

    [[nodiscard]] bool isClosed() const { return shells > 0 && boundaryEdges == 0; }
};

HealthResult analyseHealth(const Surfaces& surfaces, const Progress& progress = {});

} // namespace partscope
