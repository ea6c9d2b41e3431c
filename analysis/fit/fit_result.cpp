#include "analysis/fit/fit_result.h"

#include "features/faces/points_to_fit.h"
#include "features/fit/fit.h"
#include "features/fit/minimum_zone.h"

namespace partscope {

FitResult analyseFit(std::span<const PlacedBody> parts, Primitive::Kind kind, const std::optional<glm::dvec3>& near,
                     const Progress& progress) {
    const bool picks = near && !parts.empty();
    const std::vector<glm::dvec3> points = picks ? pointsNear(parts, *near, kind, progress) : allPointsOf(parts);
    if (picks && points.empty()) {
        throw Refusal(Diagnostic("other_shape", "the surface nearest to that point is not of that shape"));
    }
    const std::optional<Primitive> shape = fit(kind, points, progress);
    if (!shape) {
        throw Refusal(Diagnostic("shape_not_determined",
                                 "the points do not determine that shape: they are too few, in a line, or flat"));
    }
    return {*shape, points.size(), rmsOf(*shape, points), minimumZone(*shape, points, progress).width};
}

} // namespace partscope
