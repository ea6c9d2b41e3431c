#include "geometry/linear_program.h"
#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/checks/median.h"
#include "metrology/checks/sections.h"

namespace partscope {
namespace {

/// The width of the narrowest strip that holds the band's heights.
double widthOfLine(const Band& band, std::span<const double> along, std::span<const double> heights) {
    const auto rangeOf = [&](const auto& valueOf) {
        const auto [low, high] = std::ranges::minmax(band.members, {}, valueOf);
        return valueOf(high) - valueOf(low);
    };
    const double length = rangeOf([&](std::size_t i) { return along[i]; });
    const double unit = rangeOf([&](std::size_t i) { return heights[i]; });
    if (!(length > 0 && unit > 0)) {
        return unit;
    }
    const std::size_t first = band.members.front();
    std::vector<Inequality> inequalities;
    for (const std::size_t i : band.members) {
        const double place = (along[i] - along[first]) / length;
        const double height = (heights[i] - heights[first]) / unit;
        inequalities.insert(inequalities.end(), {{{-place, -1, 0}, -height}, {{place, 0, -1}, height}});
    }
    const SmallVector best =
        cheapest(std::array<Unknown, 3>{{{}, {.cost = 1}, {.cost = 1}}}, inequalities).value_or(SmallVector{0, 1});
    return unit * (best[1] + best[2]);
}

/// Of the worst of a flat face's lines along `direction`, or of a round face's lines along its axis.
double straightnessOf(const ActualFace& face, const glm::dvec3& direction) {
    const Primitive& shape = face.requireShape();
    const bool isFlat = shape.kind == Primitive::Kind::Plane;
    const glm::dvec3 lengthwise = isFlat ? directionOf(squareTo(shape.direction, direction)) : shape.direction;
    if (lengthwise == glm::dvec3(0)) {
        throw unmeasurable::askew();
    }
    std::vector<double> along;
    std::vector<double> across;
    std::vector<double> heights;
    for (const SurfacePoint& point : face.toOutline) {
        const glm::dvec3 out = point.point - shape.point;
        const glm::dvec3 round = out * frameAbout(shape.direction);
        along.push_back(glm::dot(out, lengthwise));
        across.push_back(isFlat ? glm::dot(out, glm::cross(shape.direction, lengthwise))
                                : shape.radius * std::atan2(round.y, round.x));
        heights.push_back(face.heightOf(point).distance);
    }
    std::vector<Band> lines = bandsOf(across, face.pitch);
    levelOut(heights, across, lines);
    std::erase_if(lines, [](const Band& line) { return line.members.size() < 3; });
    if (lines.empty()) {
        throw unmeasurable::noSections();
    }
    double worst = 0;
    std::ranges::for_each(lines, [&](const Band& line) { worst = std::max(worst, widthOfLine(line, along, heights)); });
    return worst;
}

} // namespace

void evaluateStraightness(Evaluation& evaluation) {
    const Check& check = evaluation.check;
    evaluation.forEachMember([&](std::span<const NominalPlace> places) {
        if ((check.ofAxis || check.modifier != Modifier::None) && places.front().feature.kind != FeatureKind::Plane) {
            addZonesAround(std::array{medianOf(places, Derived::Extracted, evaluation)}, evaluation.frame(),
                           evaluation);
            return;
        }
        const ActualFace& face = evaluation.faceOf(places.front(), Evaluation::Needs::WholeFace);
        const glm::dvec3 direction =
            check.direction ? glm::dmat3(evaluation.part.design.placement) * *check.direction : face.lengthwise;
        evaluation.members.push_back({.actual = straightnessOf(face, direction), .centre = face.nominal.centre});
        evaluation.addUncertainty(face, 2);
        evaluation.addEvidence(face, [&](const SurfacePoint& point) { return face.heightOf(point).distance; });
    });
}

} // namespace partscope
