#include "features/faces/fillet_row.h"

namespace partscope {
namespace {

/// The sides of a face's rim.
struct FaceBorder {
    struct Side {
        double length;
        /// The triangle beyond, if they meet smoothly.
        std::uint32_t beyond;
    };

    std::size_t count = 0;
    /// Those along which the shape bends.
    std::vector<Side> curved;
    double curvedLength = 0;
};

FaceBorder borderOf(const Surface& surface, const Face& face) {
    FaceBorder rim;
    for (const std::uint32_t triangle : face.triangles) {
        const auto corners = surface.cornersOf(triangle);
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t next = surface.neighbourOf(triangle, side);
            if (next != Surface::none && liesOn(surface, face, next)) {
                continue;
            }
            ++rim.count;
            const glm::dvec3& from = corners[side];
            const glm::dvec3& to = corners[(side + 1) % 3];
            if (glm::distance(offsetFrom(face.shape, from).gradient, offsetFrom(face.shape, to).gradient) > 1e-3) {
                rim.curved.push_back(
                    {glm::distance(from, to), surface.meetSmoothly(triangle, next) ? next : Surface::none});
                rim.curvedLength += rim.curved.back().length;
            }
        }
    }
    return rim;
}

} // namespace

bool isOneRowOfAFillet(const Surface& surface, const Face& face) {
    const Primitive& shape = face.shape;
    if (shape.kind == Primitive::Kind::Plane) {
        return false;
    }
    const FaceBorder rim = borderOf(surface, face);
    if (shape.kind == Primitive::Kind::Sphere) {
        // With no more triangles than sides on its rim, it has hardly a vertex of its own.
        return face.triangles.size() <= rim.count;
    }
    if (rim.curved.empty()) {
        return false;
    }
    const double width = 2 * surface.areaOf(face.triangles) / rim.curvedLength;
    const auto shareWhere = [&](const auto& isAlike) {
        double length = 0;
        for (const auto& [own, beyond] : rim.curved) {
            if (beyond != Surface::none && isAlike(2 * areaOf(surface.cornersOf(beyond)) / own / width,
                                                   std::abs(glm::dot(surface.normalOf(beyond), shape.direction)))) {
                length += own;
            }
        }
        return length / rim.curvedLength;
    };
    if (shape.kind == Primitive::Kind::Cylinder) {
        const bool isSmall = width < 2 * shape.radius && rim.curvedLength < 8 * shape.radius;
        return isSmall && shareWhere([](double widths, double) { return widths > 0.4; }) > 0.6;
    }
    // A chamfer may be as wide as the flat or the cylinder beside it.
    return shareWhere([](double widths, double slope) {
               return std::abs(widths - 1) < 0.25 && slope > 0.01 && slope < 0.9999;
           }) > 0.33;
}

} // namespace partscope
