#include "analysis/thickness/rough_thickness.h"

#include "analysis/thickness/gauged_body.h"
#include "analysis/thickness/wall_gauge.h"
#include "geometry/extent.h"
#include "geometry/lod/preview.h"
#include "geometry/parallel.h"

namespace partscope {

ScalarField roughThicknessOf(const PlacedBody& part, std::size_t fineness, const Progress& progress) {
    const GaugedBody gauged(part, progress.step(0, 0.1));
    const Body& body = gauged.body();
    const WallGauge gauge(body, progress.step(0.1, 0.3));
    const Box bounds = boundsOf(body.mesh);
    const auto cells = static_cast<int>(bounds.diagonal() * std::sqrt(static_cast<double>(fineness) / body.area));
    Mesh mesh = isDense(body.mesh) ? previewOf(body.mesh, bounds, std::clamp(cells, 4, 150), progress.step(0.3, 0.5))
                                   : fineMeshOf(body, fineness, progress.step(0.3, 0.5)).mesh;
    std::vector<float> values(mesh.positions.size());
    forEachBlock(values.size(), 256, progress.step(0.5, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t vertex = begin; vertex < end; ++vertex) {
            const auto [triangle, foot] = gauged.footOf(mesh.positions[vertex]);
            // Among so many triangles, a ball costs far more than a ray.
            const double thickness =
                isDense(body.mesh) ? gauge.wayAcross(triangle, foot) : gauge.at(triangle, foot).thickness;
            values[vertex] = std::isfinite(thickness) ? static_cast<float>(gauged.scale * thickness) : NAN;
        }
    });
    return {gauged.inPart(std::move(mesh)), std::move(values)};
}

} // namespace partscope
