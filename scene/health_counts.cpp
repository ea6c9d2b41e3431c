#include "scene/health_counts.h"

namespace partscope {

void HealthCounts::add(const Health& health, std::size_t placements) {
    shells += placements * health.shells;
    holes += placements * health.holes;
    boundaryEdges += placements * health.boundaryEdges.size();
    nonManifoldEdges += placements * health.nonManifoldEdges.size();
    flippedTriangles += placements * health.flippedTriangles.size();
    degenerateTriangles += placements * health.degenerateTriangles.size();
    duplicateTriangles += placements * health.duplicateTriangles.size();
    crossingTriangles += placements * health.crossingTriangles.size();
}

bool HealthCounts::hasDefects() const {
    return holes + boundaryEdges + nonManifoldEdges + flippedTriangles + degenerateTriangles + duplicateTriangles +
               crossingTriangles >
           0;
}

std::map<const Body*, std::vector<const Instance*>> surfacesAmong(std::span<const Instance* const> instances) {
    std::map<const Body*, std::vector<const Instance*>> placements;
    for (const Instance* instance : instances) {
        if (!instance->body->mesh.isCloud()) {
            placements[instance->body].push_back(instance);
        }
    }
    return placements;
}

} // namespace partscope
