#include "features/fit/primitive.h"

#include <span>

namespace partscope {
namespace {

enum Change { ShiftU, ShiftV, ShiftAlong, TiltU, TiltV, Radius, HalfAngle, ChangeCount };

std::span<const Change> changesOf(Primitive::Kind kind) {
    static constexpr std::array plane{ShiftAlong, TiltU, TiltV};
    static constexpr std::array round{ShiftU, ShiftV, Radius, ShiftAlong};
    static constexpr std::array axial{ShiftU, ShiftV, TiltU, TiltV, Radius, HalfAngle};
    if (kind == Primitive::Kind::Cylinder || kind == Primitive::Kind::Cone) {
        return std::span(axial).first(kind == Primitive::Kind::Cone ? 6 : 5);
    }
    return kind == Primitive::Kind::Plane ? std::span<const Change>(plane)
                                          : std::span(round).first(kind == Primitive::Kind::Sphere ? 4 : 3);
}

CadFace::Kind surfaceKindOf(Primitive::Kind kind) {
    switch (kind) {
    case Primitive::Kind::Plane:
        return CadFace::Kind::Plane;
    case Primitive::Kind::Sphere:
        return CadFace::Kind::Sphere;
    case Primitive::Kind::Cone:
        return CadFace::Kind::Cone;
    default:
        return CadFace::Kind::Cylinder;
    }
}

} // namespace

Offset offsetFrom(const Primitive& shape, const glm::dvec3& point) {
    Offset offset = offsetFrom(CadFace{.kind = surfaceKindOf(shape.kind),
                                       .point = shape.point,
                                       .direction = shape.direction,
                                       .radius = shape.radius,
                                       .halfAngle = shape.halfAngle},
                               point);
    // A face's cone starts at its apex, which a slender cone has too far away to fit by.
    offset.distance -= shape.kind == Primitive::Kind::Cone ? shape.radius * std::cos(shape.halfAngle) : 0;
    return offset;
}

int Adjustable::freedoms() const {
    return static_cast<int>(changesOf(shape_.kind).size());
}

SmallVector Adjustable::slopesAt(const glm::dvec3& point) const {
    const Offset offset = offsetFrom(shape_, point);
    const glm::dvec3 gradient = offset.gradient * frame_;
    const glm::dvec3 at = (point - shape_.point) * frame_;
    const double cosine = std::cos(shape_.halfAngle);
    const std::array<double, ChangeCount> all{
        -gradient.x,
        -gradient.y,
        -gradient.z,
        gradient.z * at.x - gradient.x * at.z,
        gradient.z * at.y - gradient.y * at.z,
        -cosine,
        (shape_.radius - glm::length(glm::dvec2(at))) * std::sin(shape_.halfAngle) - at.z * cosine};
    SmallVector slopes{};
    std::size_t count = 0;
    for (const Change change : changesOf(shape_.kind)) {
        slopes[count++] = all[change];
    }
    slopes[count] = offset.distance;
    return slopes;
}

Primitive Adjustable::changedBy(const SmallVector& changes) const {
    std::array<double, ChangeCount> all{};
    std::size_t count = 0;
    for (const Change change : changesOf(shape_.kind)) {
        all[change] = changes[count++];
    }
    return {shape_.kind, shape_.point + frame_ * glm::dvec3(all[ShiftU], all[ShiftV], all[ShiftAlong]),
            glm::normalize(frame_ * glm::dvec3(all[TiltU], all[TiltV], 1)), shape_.radius + all[Radius],
            shape_.halfAngle + all[HalfAngle]};
}

CadFace surfaceOf(const Primitive& shape) {
    const bool cone = shape.kind == Primitive::Kind::Cone;
    return {.kind = surfaceKindOf(shape.kind),
            .point = cone ? shape.point - shape.direction * shape.radius / std::tan(shape.halfAngle) : shape.point,
            .direction = shape.direction,
            .radius = cone ? 0 : shape.radius,
            .halfAngle = shape.halfAngle};
}

std::optional<Primitive> primitiveOf(const CadFace& face) {
    switch (face.kind) {
    case CadFace::Kind::Plane:
        return Primitive{Primitive::Kind::Plane, face.point, face.direction};
    case CadFace::Kind::Cylinder:
        return Primitive{Primitive::Kind::Cylinder, face.point, face.direction, face.radius};
    case CadFace::Kind::Cone:
        return Primitive{Primitive::Kind::Cone, face.point, face.direction, 0, face.halfAngle};
    case CadFace::Kind::Sphere:
        return Primitive{Primitive::Kind::Sphere, face.point, {0, 0, 1}, face.radius};
    default:
        return std::nullopt;
    }
}

} // namespace partscope
