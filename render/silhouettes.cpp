#include "render/silhouettes.h"

#include "geometry/lod/clusters.h"

namespace partscope {

void appendSilhouettes(std::vector<DrawnVertex>& edges, const Cluster& cluster, const SeenInstance& seen,
                       bool isPerspective) {
    const glm::mat3 fromView = glm::inverse(glm::mat3(seen.toView));
    const glm::vec3 centre = seen.detail->bounds.centre;
    const glm::vec3 eye = centre - fromView * seen.toView[3];
    std::vector<float> facing(cluster.vertices.size());
    std::ranges::transform(cluster.vertices, facing.begin(), [&](const DrawnVertex& vertex) {
        return glm::dot(glm::vec3(vertex.normal), isPerspective ? eye - vertex.position : fromView[2]);
    });
    for (std::size_t first = 0; first < cluster.indices.size(); first += 3) {
        std::array<glm::vec3, 2> ends{};
        std::size_t found = 0;
        bool isCurved = false;
        for (std::size_t side = 0; side < 3; ++side) {
            const std::uint16_t from = cluster.indices[first + side];
            const std::uint16_t to = cluster.indices[first + (side + 1) % 3];
            if ((facing[from] > 0) != (facing[to] > 0)) {
                const glm::vec3 point = glm::mix(cluster.vertices[from].position, cluster.vertices[to].position,
                                                 facing[from] / (facing[from] - facing[to]));
                ends[found++] = seen.toView * glm::vec4(point - centre, 1);
                isCurved |= cluster.vertices[from].normal != cluster.vertices[to].normal;
            }
        }
        if (isCurved) {
            appendEdge(edges, ends[0], ends[1]);
        }
    }
}

} // namespace partscope
