#pragma once

#include "camera/camera.h"

namespace partscope {

/// A drag of a handle that has an axis.
struct HandleDrag {
    Camera camera;
    ViewSize size;
    glm::dvec3 origin{0};
    /// Of unit length.
    glm::dvec3 axis{0, 0, 1};
    Pixel press;

    /// How far along the axis the grabbed point must go to stay under the cursor. Seen end on, up means forward.
    [[nodiscard]] double slideTo(Pixel cursor) const;
    /// The same for a turn about the axis, from -180 to 180 degrees.
    [[nodiscard]] double turnTo(Pixel cursor) const;
};

/// The length that one pixel covers at `point`.
double pixelLengthAt(const Camera& camera, ViewSize size, const glm::dvec3& point);

} // namespace partscope
