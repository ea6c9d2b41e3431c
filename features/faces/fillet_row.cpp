#include "features/faces/fillet_row.h"

namespace partscope {
namespace {

/// Along a straight side, the shape's normal changes only by rounding.
constexpr double leastTurnAlongSide = 1e-3;
/// In radii: a row of a fillet is no wider than its diameter, nor is its rim as long as a whole cylinder's.
constexpr double widestRow = 2;
constexpr double longestRowRim = 8;
/// Beside a row that is nearly a cylinder, most of the rim has a row that is not much narrower.
constexpr double narrowestNextRow = 0.4;
constexpr double leastShareBesideCylinder = 0.6;
/// Beside a row that is a cone, most of one of its two rims has a row of about the same width.
constexpr double rowWidthSlack = 0.25;
constexpr double leastShareBesideCone = 0.33;

} // namespace

bool isOneRowOfAFillet(const Surface& surface, const Face& face) {
    const Primitive& shape = face.shape;
    if (shape.kind == Primitive::Kind::Plane) {
        return false;
    }
    std::vector<RimSide> rim = rimOf(surface, face.triangles);
    if (shape.kind == Primitive::Kind::Sphere) {
        // With no more triangles than sides on its rim, it has hardly a vertex of its own.
        return face.triangles.size() <= rim.size();
    }
    const auto normalAt = [&](std::uint32_t joint) { return offsetFrom(shape, surface.pointOf(joint)).gradient; };
    std::erase_if(rim, [&](const RimSide& side) {
        return glm::distance(normalAt(side.from), normalAt(side.to)) <= leastTurnAlongSide;
    });
    if (rim.empty()) {
        return false;
    }
    double curvedLength = 0;
    std::ranges::for_each(rim, [&](const RimSide& side) { curvedLength += side.length; });
    const double width = 2 * surface.areaOf(face.triangles) / curvedLength;
    const auto shareWhere = [&](const auto& isAlike) {
        double length = 0;
        for (const RimSide& side : rim) {
            if (surface.meetSmoothly(side.inside, side.outside) &&
                isAlike(2 * areaOf(surface.cornersOf(side.outside)) / side.length / width,
                        std::abs(glm::dot(surface.normalOf(side.outside), shape.direction)))) {
                length += side.length;
            }
        }
        return length / curvedLength;
    };
    if (shape.kind == Primitive::Kind::Cylinder) {
        const bool isSmall = width < widestRow * shape.radius && curvedLength < longestRowRim * shape.radius;
        return isSmall &&
               shareWhere([](double widths, double) { return widths > narrowestNextRow; }) > leastShareBesideCylinder;
    }
    return shareWhere([](double widths, double slope) {
               // A chamfer may be as wide as the flat or the cylinder beside it.
               const bool isFlatOrCylinder = slope <= 0.01 || slope >= 0.9999;
               return std::abs(widths - 1) < rowWidthSlack && !isFlatOrCylinder;
           }) > leastShareBesideCone;
}

} // namespace partscope
