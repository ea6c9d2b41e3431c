#include "metrology/quantity.h"

#include "geometry/diagnostic.h"
#include "metrology/checks/evaluation.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

constexpr auto kinds = std::to_array<QuantityKind>({
    {Quantity::X, "x", "X", coordinateOf, 0},
    {Quantity::Y, "y", "Y", coordinateOf, 1},
    {Quantity::Z, "z", "Z", coordinateOf, 2},
    {Quantity::Length, "length", englishName("Quantity", "Length"), lengthOf},
    {Quantity::Diameter, "diameter", englishName("Quantity", "Diameter"), sizeOf},
    {Quantity::Radius, "radius", englishName("Quantity", "Radius"), sizeOf},
    {Quantity::Area, "area", englishName("Quantity", "Area")},
    {Quantity::Distance, "distance", englishName("Quantity", "Distance"), distanceOf},
    {Quantity::DistanceX, "distanceX", englishName("Quantity", "Distance along X"), distanceOf, 0},
    {Quantity::DistanceY, "distanceY", englishName("Quantity", "Distance along Y"), distanceOf, 1},
    {Quantity::DistanceZ, "distanceZ", englishName("Quantity", "Distance along Z"), distanceOf, 2},
    {Quantity::Angle, "angle", englishName("Quantity", "Angle"), angleOf},
    {Quantity::Flatness, "flatness", englishName("Quantity", "Flatness"), formOf, -1, true},
    {Quantity::Roundness, "roundness", englishName("Quantity", "Roundness"), formOf, -1, true},
    {Quantity::Cylindricity, "cylindricity", englishName("Quantity", "Cylindricity"), formOf, -1, true},
    {Quantity::Parallelism, "parallelism", englishName("Quantity", "Parallelism"), orientationOf, -1, true},
    {Quantity::Perpendicularity, "perpendicularity", englishName("Quantity", "Perpendicularity"), orientationOf, -1,
     true},
    {Quantity::Position, "position", englishName("Quantity", "Position"), positionOf, -1, true, true},
    {Quantity::Profile, "profile", englishName("Quantity", "Profile"), profileOf, -1, true, true},
    {Quantity::Deviation, "deviation", englishName("Quantity", "Deviation"), spotDeviationOf, -1, false, true},
    {Quantity::Note, "note", englishName("Quantity", "Note")},
});

} // namespace

std::span<const QuantityKind> quantityKinds() {
    return kinds;
}

const QuantityKind& kindOf(Quantity quantity) {
    return *std::ranges::find(kinds, quantity, &QuantityKind::quantity);
}

} // namespace partscope
