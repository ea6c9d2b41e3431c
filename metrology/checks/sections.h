#pragma once

#include "metrology/actual/actual_face.h"

namespace partscope {

/// Points that are about level with each other, by their places in a list.
struct Band {
    double level = 0;
    std::vector<std::size_t> members;
};

/// Every point goes to one band, about `pitch` wide.
std::vector<Band> bandsOf(std::span<const double> levels, double pitch);

/// Takes the slope that the values have across the bands out of each, so that a taper is no fault of one section.
void levelOut(std::span<double> values, std::span<const double> levels, std::span<const Band> bands);

/// The cross-sections of a round face, square to `axis` through its fitted centre, each as points in one plane.
struct CrossSection {
    Primitive circle;
    std::vector<glm::dvec3> points;
};
std::vector<CrossSection> crossSectionsOf(const ActualFace& face, const glm::dvec3& axis);

} // namespace partscope
