#pragma once

#include "metrology/actual/actual_face.h"

namespace partscope {

/// A cylinder, a sphere or a width, as the actual has it.
struct FeatureOfSize {
    /// Two for a width.
    std::vector<const ActualFace*> faces;
    /// On the nominal model.
    double drawn = 0;
    bool internal = false;

    /// By least squares: ISO 14405's GG.
    [[nodiscard]] double fitted() const;
    /// Whether it goes far enough round to have opposite points.
    [[nodiscard]] bool isOpposed() const;
    /// Each measured point with the one opposite it, if that was seen.
    [[nodiscard]] std::vector<std::array<glm::dvec3, 2>> oppositePoints() const;
    /// The size of the perfect counterpart that just fits: outside the material for `side` 1, and inside it for -1.
    [[nodiscard]] double envelope(double side) const;
    /// A width's normal, by least squares.
    [[nodiscard]] glm::dvec3 across() const;
};

} // namespace partscope
