#pragma once

#include "geometry/placed_body.h"
#include "geometry/slice/plane_cut.h"

namespace partscope {

/// In the axes of the section. A closed one repeats its first point; outer loops run anticlockwise, holes clockwise.
struct Outline {
    std::vector<glm::dvec2> points;
    bool closed = false;
    /// Which of the cut parts it belongs to.
    std::size_t part = 0;
};

struct Section {
    /// Right, up and the plane's normal. An outline's coordinates are those of the world along the first two.
    glm::dmat3 axes{1};
    std::vector<Outline> outlines;
    double perimeter = 0;
    /// Holes are taken off. None if an outline is open.
    std::optional<double> area;
    /// Set if some of a CAD part's outline could only be taken from its triangles.
    bool approximate = false;
};

/// Where `plane` cuts the parts. Clouds are passed over.
Section cut(std::span<const PlacedBody> parts, const Plane& plane, const Progress& progress = {});

} // namespace partscope
