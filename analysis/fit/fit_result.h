#pragma once

#include "features/fit/primitive.h"
#include "geometry/diagnostic.h"
#include "geometry/placed_body.h"

#include <span>

namespace partscope {

struct FitResult {
    Primitive shape;
    std::size_t points = 0;
    double rms = 0;
    /// The width of the minimum zone.
    double form = 0;
};

/// Fits a shape to all of the parts' points, or to those of the face at `near`. Throws `Refusal` if there is none.
FitResult analyseFit(std::span<const PlacedBody> parts, Primitive::Kind kind, const std::optional<glm::dvec3>& near,
                     const Progress& progress = {});

} // namespace partscope
