#include "geometry/query/edge_finder.h"

namespace partscope {

EdgeFinder::EdgeFinder(const Mesh& mesh, double tolerance, const Progress& progress) : tolerance_(tolerance) {
    for (const CadEdge& edge : mesh.cad->edges) {
        for (std::uint32_t i = edge.firstPoint + 1; i < edge.firstPoint + edge.pointCount; ++i) {
            middles_.push_back(mesh.origin + glm::dvec3(mesh.cad->edgePoints[i - 1] + mesh.cad->edgePoints[i]) / 2.0);
            edges_.push_back(&edge);
        }
    }
    bvh_ = Bvh(
        middles_.size(),
        [&](std::uint32_t step) {
            return Box{middles_[step], middles_[step]};
        },
        progress);
}

const CadEdge* EdgeFinder::along(const glm::dvec3& from, const glm::dvec3& to) const {
    const glm::dvec3 middle = (from + to) / 2.0;
    std::pair<double, std::size_t> nearest{tolerance_, edges_.size()};
    bvh_.around(middle, tolerance_ * tolerance_, [&](std::size_t step) {
        nearest = std::min(nearest, {glm::distance(middles_[step], middle), step});
    });
    return nearest.second < edges_.size() ? edges_[nearest.second] : nullptr;
}

} // namespace partscope
