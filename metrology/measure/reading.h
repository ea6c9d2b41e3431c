#pragma once

#include "features/feature.h"
#include "geometry/diagnostic.h"
#include "metrology/dimension.h"

namespace partscope {

/// The answer to a dimension, in the world.
struct Reading {
    struct Figure {
        Quantity quantity = Quantity::Distance;
        double value = 0;
        /// Set where only the facets of something curved could be used.
        bool approximate = false;
    };

    /// Why there are no figures: a feature is lost, or the picks are degenerate.
    std::optional<Diagnostic> problem;
    /// One for each anchor.
    std::vector<Feature> features;
    /// All that the features tell; the first is what a user most likely wants.
    std::vector<Figure> figures;
    /// The ends of the line that a length or distance is drawn along; an angle's end, corner and end; or else the
    /// one point that a leader goes to. `ends[i]` moves with the part of anchor `i`, or of the last.
    std::vector<glm::dvec3> ends;
    /// The circle through three points.
    std::optional<Feature> constructed;

    [[nodiscard]] const Figure* find(Quantity quantity) const;
};

/// What is left of a distance from an axis once the radii are taken off, if it runs square to each axis.
std::optional<double> wallGapOf(const Reading& reading);

} // namespace partscope
