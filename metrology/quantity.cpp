#include "metrology/quantity.h"

#include "geometry/diagnostic.h"
#include "metrology/checks/evaluation.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

using enum QuantityKind::Datums;

template <double (*figureOf)(Evaluation&)>
void asOneFigure(Evaluation& evaluation) {
    evaluation.members = {{.actual = figureOf(evaluation)}};
}

constexpr auto kinds = std::to_array<QuantityKind>({
    {Quantity::X, "x", "X", asOneFigure<coordinateOf>, 0},
    {Quantity::Y, "y", "Y", asOneFigure<coordinateOf>, 1},
    {Quantity::Z, "z", "Z", asOneFigure<coordinateOf>, 2},
    {Quantity::Length, "length", englishName("Quantity", "Length"), asOneFigure<lengthOf>},
    {Quantity::Diameter, "diameter", englishName("Quantity", "Diameter"), asOneFigure<fittedSizeOf>},
    {Quantity::Radius, "radius", englishName("Quantity", "Radius"), evaluateRadius},
    {Quantity::Area, "area", englishName("Quantity", "Area")},
    {Quantity::Distance, "distance", englishName("Quantity", "Distance"), asOneFigure<distanceOf>},
    {Quantity::DistanceX, "distanceX", englishName("Quantity", "Distance along X"), asOneFigure<distanceOf>, 0},
    {Quantity::DistanceY, "distanceY", englishName("Quantity", "Distance along Y"), asOneFigure<distanceOf>, 1},
    {Quantity::DistanceZ, "distanceZ", englishName("Quantity", "Distance along Z"), asOneFigure<distanceOf>, 2},
    {Quantity::Angle, "angle", englishName("Quantity", "Angle"), asOneFigure<angleOf>},
    {Quantity::Size, "size", englishName("Quantity", "Size"), evaluateSize, -1, false, true, Never},
    {Quantity::Straightness, "straightness", englishName("Quantity", "Straightness"), evaluateStraightness, -1, true,
     true, Never},
    {Quantity::Flatness, "flatness", englishName("Quantity", "Flatness"), evaluateForm, -1, true, false, Never},
    {Quantity::Roundness, "roundness", englishName("Quantity", "Roundness"), evaluateRoundness, -1, true, false, Never},
    {Quantity::Cylindricity, "cylindricity", englishName("Quantity", "Cylindricity"), evaluateForm, -1, true, false,
     Never},
    {Quantity::Parallelism, "parallelism", englishName("Quantity", "Parallelism"), evaluateOrientation, -1, true, false,
     Needed},
    {Quantity::Perpendicularity, "perpendicularity", englishName("Quantity", "Perpendicularity"), evaluateOrientation,
     -1, true, false, Needed},
    {Quantity::Angularity, "angularity", englishName("Quantity", "Angularity"), evaluateOrientation, -1, true, true,
     Needed},
    {Quantity::Position, "position", englishName("Quantity", "Position"), evaluatePosition, -1, true, true},
    {Quantity::Concentricity, "concentricity", englishName("Quantity", "Concentricity"), evaluatePosition, -1, true,
     true, Needed},
    {Quantity::Symmetry, "symmetry", englishName("Quantity", "Symmetry"), evaluatePosition, -1, true, true, Needed},
    {Quantity::Profile, "profile", englishName("Quantity", "Profile"), evaluateProfile, -1, true, true},
    {Quantity::LineProfile, "line_profile", englishName("Quantity", "Line profile"), evaluateProfile, -1, true, true},
    {Quantity::Runout, "runout", englishName("Quantity", "Runout"), evaluateRunout, -1, true, true, Needed},
    {Quantity::TotalRunout, "total_runout", englishName("Quantity", "Total runout"), evaluateRunout, -1, true, true,
     Needed},
    {Quantity::Deviation, "deviation", englishName("Quantity", "Deviation"), evaluateDeviation, -1, false, true, Never},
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
