#pragma once

#include "camera/camera.h"
#include "camera/pick.h"

namespace partscope {

// Every position of a drag is computed from the press, so nothing drifts.

class PanGesture {
public:
    PanGesture(const Camera& atPress, ViewSize size, Pixel press, const Pick& grabbed);
    [[nodiscard]] Camera at(Pixel cursor) const;

private:
    [[nodiscard]] glm::dvec3 pointUnder(Pixel cursor) const;

    Camera atPress_;
    ViewSize size_;
    Pixel press_;
    double depth_;
    bool alongGround_;
};

/// A turntable yaws about the world's up axis and pitches about the camera's right, so the horizon stays level. A free
/// rotation rolls the model the way that the cursor goes.
enum class Rotation { Turntable, Free };

struct RotateGesture {
    Camera atPress;
    Pixel press;
    glm::dvec3 pivot;
    double degreesPerPixel;
    Rotation rotation;

    [[nodiscard]] Camera at(Pixel cursor) const;
};

/// Dragging up goes closer to the anchor.
struct ZoomGesture {
    Camera atPress;
    Pixel press;
    glm::dvec3 anchor;

    [[nodiscard]] Camera at(Pixel cursor) const;
};

/// Turning the head: the eye stays, and so does the roll.
struct LookGesture {
    Camera atPress;
    Pixel press;
    double degreesPerPixel;

    [[nodiscard]] Camera at(Pixel cursor) const;
};

inline constexpr double zoomPerNotch = 1.1;

/// `factor` times closer to `anchor`, which keeps its pixel.
Camera zoomed(Camera camera, const glm::dvec3& anchor, double factor);

/// Turned about the view direction; the picture turns anticlockwise.
Camera rolled(Camera camera, double degrees);

/// Moved, not turned, so that `point` is the target, at the depth that it had.
Camera centredOn(const Camera& camera, const glm::dvec3& point);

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
