#pragma once

#include "analysis/health/health.h"
#include "scene/scene.h"

#include <map>

namespace partscope {

/// The defects of placed parts. A mesh counts once for each placement.
struct HealthCounts {
    std::size_t shells = 0;
    std::size_t holes = 0;
    std::size_t boundaryEdges = 0;
    std::size_t nonManifoldEdges = 0;
    std::size_t flippedTriangles = 0;
    std::size_t degenerateTriangles = 0;
    std::size_t duplicateTriangles = 0;
    std::size_t crossingTriangles = 0;

    void add(const Health& health, std::size_t placements);

    [[nodiscard]] bool isClosed() const { return shells > 0 && boundaryEdges == 0; }
    [[nodiscard]] bool hasDefects() const;
};

/// The placements of each body that is not a cloud, so that its mesh is examined once.
std::map<const Body*, std::vector<const Instance*>> surfacesAmong(std::span<const Instance* const> instances);

} // namespace partscope
