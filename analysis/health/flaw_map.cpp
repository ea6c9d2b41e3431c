#include "analysis/health/flaw_map.h"

namespace partscope {

ScalarField flawMapOf(const Mesh& mesh, std::span<const Flaw> flaws) {
    constexpr auto sound = Flaw::Kind::Shell;
    ScalarField map{{.origin = mesh.origin, .positions = mesh.positions, .triangles = mesh.triangles},
                    std::vector<float>(mesh.positions.size(), static_cast<float>(sound))};
    for (const Flaw& flaw : flaws) {
        if (flaw.kind == sound || !flaw.edges.empty()) {
            continue;
        }
        for (const std::uint32_t triangle : flaw.triangles) {
            // Vertices of its own keep the colour from running into its neighbours.
            for (int corner = 0; corner < 3; ++corner) {
                map.mesh.triangles[triangle][corner] = static_cast<std::uint32_t>(map.values.size());
                map.mesh.positions.push_back(mesh.positions[mesh.triangles[triangle][corner]]);
                map.values.push_back(static_cast<float>(flaw.kind));
            }
        }
    }
    return map;
}

} // namespace partscope
