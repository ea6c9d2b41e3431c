#pragma once

#include "geometry/lod/detail.h"
#include "geometry/query/bvh.h"

namespace partscope {

/// A triangle of the mesh, or one that simplifying has made from the mesh's vertices.
struct Facet {
    Triangle vertices;
    std::uint32_t material;
};

/// Turns facets into clusters with normals and colours. The mesh, topology and smoothing must outlive this.
class FacetBaker {
public:
    FacetBaker(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing);

    /// One cluster for each texture and translucency among at most 20,000 facets.
    [[nodiscard]] std::vector<Cluster> bake(std::span<const Facet> facets) const;

private:
    struct Finish {
        Colour colour;
        std::shared_ptr<const Texture> texture;
        bool translucent;
    };

    [[nodiscard]] Cluster bakeAlike(std::span<const Facet> facets) const;

    const Mesh& mesh_;
    const Topology& topology_;
    const Smoothing& smoothing_;
    /// By material.
    std::vector<Finish> finishes_;
};

std::vector<Cluster> pointClusters(const Mesh& cloud, const Bvh& index, const Progress& progress);

void appendEdge(std::vector<DrawnVertex>& vertices, const glm::vec3& from, const glm::vec3& to);
/// `lines` are pairs of positions.
std::vector<Cluster> edgeClusters(std::span<const glm::vec3> lines);

Sphere sphereAround(const Box& box);

} // namespace partscope
