#include "compare/nominal.h"

#include "geometry/exact_surface.h"

namespace partscope {

Nominal::Nominal(std::span<const PlacedBody> parts, const Progress& progress, FinerBodies finer)
    : parts_(parts.begin(), parts.end()), finer_(std::move(finer)), measured_(parts_) {
    for (PlacedBody& part : measured_) {
        if (const auto found = finer_.find(part.body); found != finer_.end()) {
            part.body = found->second.get();
        }
    }
    // A tenth leaves nearly all of the allowance to freeform faces.
    query_ = std::make_shared<SurfaceQuery>(measured_, wantedAccuracy / 10, progress);
}

NominalTriangle Nominal::triangleOf(std::uint32_t facet) const {
    const std::uint32_t part = facets().partOf(facet);
    const std::uint32_t triangle = facet - facets().firstOf(part);
    if (measured_[part].body == parts_[part].body) {
        return {part, triangle};
    }
    const Mesh& finer = measured_[part].body->mesh;
    return {part,
            parts_[part].body->mesh.cad->faces[cadFaceOf(finer, triangle) - finer.cad->faces.data()].firstTriangle};
}

std::optional<NominalPoint> Nominal::closestTo(const glm::dvec3& point, double reach) const {
    const auto foot = query_->footOf(point, reach);
    return foot ? std::optional(NominalPoint{foot->distance, foot->point, foot->normal, triangleOf(foot->facet)})
                : std::nullopt;
}

} // namespace partscope
