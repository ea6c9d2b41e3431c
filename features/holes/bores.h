#pragma once

#include "features/faces/face.h"

#include <algorithm>

namespace partscope {

/// A cylindrical face, and the stretch of its axis that it covers.
struct Bore : Face {
    glm::dvec2 stretch{INFINITY, -INFINITY};

    void cover(const glm::dvec3& point) {
        const double along = glm::dot(point - shape.point, shape.direction);
        stretch = {std::min(stretch.x, along), std::max(stretch.y, along)};
    }

    [[nodiscard]] glm::dvec3 end(int which) const { return shape.point + stretch[which] * shape.direction; }
};

/// The concave cylinders of a surface, however little of the way round they go. Pieces of one wall are joined.
std::vector<Bore> boresOf(const Surface& surface, const Progress& progress = {});

} // namespace partscope
