#include "geometry/lod/simplify.h"

#include "geometry/local_numbering.h"

#include <meshoptimizer.h>

namespace partscope {

std::optional<Simplified> simplify(const Mesh& mesh, std::span<const Facet> facets, double fraction, bool keepRim) {
    // meshoptimizer's work grows with the number of vertices that it is given, used or not.
    LocalNumbering<std::uint32_t, std::identity> numbering(std::min(3 * facets.size(), mesh.positions.size()));
    std::vector<std::uint32_t> indices;
    indices.reserve(3 * facets.size());
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> materials;
    for (const Facet& facet : facets) {
        for (const std::uint32_t vertex : facet.vertices) {
            indices.push_back(numbering.numberOf(vertex));
            if (indices.back() == positions.size()) {
                positions.push_back(mesh.positions[vertex]);
                materials.push_back(facet.material);
            }
        }
    }
    if (positions.empty()) {
        return std::nullopt;
    }

    const std::size_t wanted = 3 * static_cast<std::size_t>(static_cast<double>(facets.size()) * fraction);
    const auto isUseful = [&](std::size_t count) { return count > 0 && count <= indices.size() * 4 / 5; };
    const float* coordinates = &positions[0].x;
    std::vector<std::uint32_t> kept(indices.size());
    float error = 0;
    std::size_t count =
        meshopt_simplify(kept.data(), indices.data(), indices.size(), coordinates, positions.size(), sizeof(glm::vec3),
                         wanted, 1, keepRim ? meshopt_SimplifyLockBorder : 0, &error);
    if (!keepRim && !isUseful(count)) {
        count = meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), coordinates, positions.size(),
                                       sizeof(glm::vec3), wanted, 1, &error);
    }
    if (!isUseful(count)) {
        return std::nullopt;
    }

    const float extent = meshopt_simplifyScale(coordinates, positions.size(), sizeof(glm::vec3));
    // Even on a flat surface, larger triangles blur shading and colours.
    const bool coloured = !mesh.colours.empty() || !mesh.uvs.empty() || mesh.materials.size() > 1;
    const float blur = (coloured ? 0.3F : 0.02F) / std::sqrt(static_cast<float>(count) / 3);
    Simplified result{.error = std::max(error, blur) * extent};
    result.facets.reserve(count / 3);
    const auto& original = numbering.keys();
    for (std::size_t i = 0; i < count; i += 3) {
        const Triangle local{kept[i], kept[i + 1], kept[i + 2]};
        const std::uint32_t majority = materials[local[materials[local[1]] == materials[local[2]] ? 1 : 0]];
        result.facets.push_back({{original[local[0]], original[local[1]], original[local[2]]}, majority});
    }
    return result;
}

} // namespace partscope
