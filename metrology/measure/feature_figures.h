#pragma once

#include "metrology/measure/reading.h"

#include <functional>

namespace partscope {

/// A feature in the world, and what is only worked out if a figure needs it.
struct LazyFeature {
    Feature feature;
    /// The same with all its pieces and its outline.
    std::function<Feature()> whole;
    /// Its flatness, roundness or cylindricity.
    std::function<std::optional<double>()> form;
};

/// All that one, two or three features tell.
Reading readingOf(std::span<const LazyFeature> features, const Progress& progress = {});

/// The width of the narrowest zone that holds a plane, circle or cylinder. None if its points are not known.
std::optional<double> formOf(const Feature& feature, const Progress& progress = {});

} // namespace partscope
