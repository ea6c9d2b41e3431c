#pragma once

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

class RotateGesture {
public:
    RotateGesture(const Camera& atPress, Pixel press, const glm::dvec3& pivot, double degreesPerPixel,
                  Rotation rotation);
    [[nodiscard]] Camera at(Pixel cursor) const;
    [[nodiscard]] const glm::dvec3& pivot() const { return pivot_; }

private:
    Camera atPress_;
    Pixel press_;
    glm::dvec3 pivot_;
    double degreesPerPixel_;
    Rotation rotation_;
};

/// Dragging up goes closer to the anchor.
class ZoomGesture {
public:
    ZoomGesture(const Camera& atPress, Pixel press, const glm::dvec3& anchor)
        : atPress_(atPress), press_(press), anchor_(anchor) {}
    [[nodiscard]] Camera at(Pixel cursor) const;

private:
    Camera atPress_;
    Pixel press_;
    glm::dvec3 anchor_;
};

/// Turning the head: the eye stays, and so does the roll.
class LookGesture {
public:
    LookGesture(const Camera& atPress, Pixel press, double degreesPerPixel);
    [[nodiscard]] Camera at(Pixel cursor) const;

private:
    Camera atPress_;
    Pixel press_;
    double degreesPerPixel_;
};

inline constexpr double zoomPerNotch = 1.1;

/// `factor` times closer to `anchor`, which keeps its pixel.
Camera zoomed(Camera camera, const glm::dvec3& anchor, double factor);

/// Turned about the view direction; the picture turns anticlockwise.
Camera rolled(Camera camera, double degrees);

/// Moved, not turned, so that `point` is the target, at the depth that it had.
Camera centredOn(const Camera& camera, const glm::dvec3& point);

} // namespace partscope
