#include "analysis/slope/outward.h"

#include "analysis/health/health.h"
#include "geometry/shells.h"

namespace partscope {
namespace {

Body withTurned(const Body& body, std::span<const std::uint32_t> triangles, const Progress& progress) {
    Mesh mesh{.origin = body.mesh.origin, .positions = body.mesh.positions, .triangles = body.mesh.triangles};
    for (const std::uint32_t triangle : triangles) {
        std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
    }
    return prepareBody(std::move(mesh), Purpose::Measuring, progress);
}

Body withShellsOutward(const Body& closed, const Progress& progress) {
    const Topology& topology = closed.topology(progress);
    const Shells shells = shellsOf(closed.mesh, topology, progress);
    std::vector<std::uint32_t> inward;
    for (std::uint32_t triangle = 0; triangle < closed.mesh.triangles.size(); ++triangle) {
        if (const Triangle joints = topology.jointsOf(triangle);
            !isCollapsed(joints) && shells.at(joints[0]).insideOut) {
            inward.push_back(triangle);
        }
    }
    return withTurned(closed, inward, progress);
}

/// First neighbours are made to agree, as those of a closed mesh already do. Each closed shell then shows its outside.
Body rewound(const Body& body, const Progress& progress) {
    if (body.solidity.volume) {
        return withShellsOutward(body, progress);
    }
    Body agreed = withTurned(body, healthOf(body, progress).flippedTriangles, progress);
    if (!agreed.solidity.volume || agreed.solidity.facesOutward) {
        return agreed;
    }
    return withShellsOutward(agreed, progress);
}

} // namespace

OutwardSurfaces::OutwardSurfaces(const Surfaces& given, const Progress& progress)
    : parts(given.parts), warnings(given.warnings) {
    for (PlacedBody& part : parts) {
        part = part.material(progress.silent());
        if (!part.body->mesh.cad && !part.body->solidity.facesOutward) {
            if (!rewound_.contains(part.body)) {
                rewound_.emplace(part.body, rewound(*part.body, progress.silent()));
            }
            part.body = &rewound_.at(part.body);
        }
    }
    if (std::ranges::any_of(parts, [](const PlacedBody& part) { return !part.body->solidity.volume; })) {
        warnings.push_back(Diagnostic(
            "outside_by_winding",
            "The surface does not enclose a solid, so its outside is taken from the way most of its triangles face."));
    }
}

} // namespace partscope
