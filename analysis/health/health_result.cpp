#include "analysis/health/health_result.h"

namespace partscope {

HealthResult analyseHealth(const Surfaces& surfaces, const Progress& progress) {
    HealthResult all{.warnings = surfaces.warnings};
    for (std::size_t done = 0; const PlacedBody& part : surfaces.parts) {
        const auto [entry, isNew] = all.ofBody.try_emplace(part.body);
        Health& health = entry->second;
        if (isNew) {
            health = healthOf(*part.body, progress.share(done, surfaces.parts.size()));
        }
        ++done;
        all.shells += health.shells;
        all.holes += health.holes;
        all.boundaryEdges += health.boundaryEdges.size();
        all.nonManifoldEdges += health.nonManifoldEdges.size();
        all.flippedTriangles += health.flippedTriangles.size();
        all.degenerateTriangles += health.degenerateTriangles.size();
        all.duplicateTriangles += health.duplicateTriangles.size();
        all.crossingTriangles += health.crossingTriangles.size();
    }
    const std::size_t defects = all.holes + all.boundaryEdges + all.nonManifoldEdges + all.flippedTriangles +
                                all.degenerateTriangles + all.duplicateTriangles + all.crossingTriangles;
    all.verdict = defects > 0 ? Verdict::Fail : Verdict::Pass;
    return all;
}

} // namespace partscope
