#pragma once

#include "geometry/exact_surface.h"
#include "geometry/small_algebra.h"
#include "geometry/vectors.h"

namespace partscope {

/// A shape that can be fitted to points.
struct Primitive {
    /// A circle is measured within its plane, as if it were a cylinder whose axis cannot tilt.
    enum class Kind { Plane, Circle, Sphere, Cylinder, Cone };

    Kind kind = Kind::Plane;
    /// On the plane or the axis; the centre.
    glm::dvec3 point{0};
    glm::dvec3 direction{0, 0, 1};
    /// A cone's is that at `point`.
    double radius = 0;
    /// By which a cone widens along `direction`, in radians.
    double halfAngle = 0;
};

Offset offsetFrom(const Primitive& shape, const glm::dvec3& point);

/// The endless surface that a shape is.
CadFace surfaceOf(const Primitive& shape);
/// The reverse. None for a torus or a freeform face.
std::optional<Primitive> primitiveOf(const CadFace& face);

/// A shape, and the small changes to it that a fit can make.
class Adjustable {
public:
    explicit Adjustable(const Primitive& shape) : shape_(shape), frame_(frameAbout(shape.direction)) {}

    [[nodiscard]] int freedoms() const;
    /// How the point's distance grows with each change, followed by the distance itself.
    [[nodiscard]] SmallVector slopesAt(const glm::dvec3& point) const;
    [[nodiscard]] Primitive changedBy(const SmallVector& changes) const;

private:
    Primitive shape_;
    glm::dmat3 frame_;
};

} // namespace partscope
