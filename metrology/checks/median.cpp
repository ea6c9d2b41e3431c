#include "metrology/checks/median.h"

#include "features/part_feature.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/checks/sections.h"

#include <numbers>

namespace partscope {
namespace {

using Needs = Evaluation::Needs;

/// How far the feature's size is from its limit of most, or of least, material.
double bonusOf(const FeatureOfSize& feature, const NominalPlace& place, Evaluation& evaluation) {
    const auto limits = sizeLimitsOf(place, evaluation.part.plan, evaluation.part.nominal);
    if (!limits) {
        throw Refusal(
            Diagnostic("datum_without_size", "Its modifier needs a size check with two limits on the same faces."));
    }
    const auto [least, greatest] = *limits;
    const double side = evaluation.check.modifier == Modifier::M ? 1 : -1;
    // The envelope of a bent or bowed feature has its form in it already.
    const bool isOfForm = kindOf(evaluation.check.quantity).datums == QuantityKind::Datums::Never;
    const double size = isOfForm ? feature.fitted() : feature.envelope(side);
    return std::clamp((side > 0) == feature.internal ? size - least : greatest - size, 0.0, greatest - least);
}

/// Along the nominal's axis, from its centre.
std::array<double, 2> endsOf(const Feature& nominal, Evaluation& evaluation) {
    const double half = nominal.length.value_or(0) / 2;
    if (!evaluation.check.projected) {
        return {-half, half};
    }
    // The mating part lies on the first flat datum.
    const std::optional<Plane>& base = evaluation.part.frames[evaluation.check.datums].base;
    const double toward = glm::dot(base ? base->normal : nominal.point - *nominal.centre, *nominal.direction);
    const double way = (toward < 0) == (*evaluation.check.projected < 0) ? 1 : -1;
    return {way * half, way * (half + std::abs(*evaluation.check.projected))};
}

void addAxis(Median& median, const Feature& nominal, Derived derived, Evaluation& evaluation) {
    const ActualFace& face = *median.faces.front();
    const Primitive& shape = face.requireShape();
    const std::array<double, 2> ends = endsOf(nominal, evaluation);
    if (derived == Derived::Extracted && !evaluation.check.projected) {
        for (const auto& [circle, points] : crossSectionsOf(face, shape.direction)) {
            if (points.size() >= 8 && sweepOf(circle, points) > 0.75 * nominal.sweep.value_or(360)) {
                median.points.push_back(refined(circle, points).point);
            }
        }
        evaluation.addUncertainty(face, 1);
    }
    if (kindOf(evaluation.check.quantity).datums == QuantityKind::Datums::Never) {
        if (median.points.size() < 3) {
            throw unmeasurable::noSections();
        }
        return;
    }
    for (const double end : ends) {
        const glm::dvec3 place = median.centre + end * median.direction;
        median.points.push_back(place + squareTo(shape.direction, shape.point - place));
    }
    evaluation.addUncertainty(face, 3 + 3 * std::abs(ends[1]) / std::max(*nominal.length / 2, face.pitch), true);
}

void addMedianPlane(Median& median, const FeatureOfSize& width, Derived derived, Evaluation& evaluation) {
    median.centre +=
        median.direction * glm::dot(*width.faces[1]->nominal.centre - median.centre, median.direction) / 2.0;
    for (const auto& [point, opposite] : width.oppositePoints()) {
        median.points.push_back((point + opposite) / 2.0);
    }
    const std::optional<Primitive> plane = fit(Primitive::Kind::Plane, median.points);
    if (!plane) {
        throw Refusal(Diagnostic("no_opposite_points", "No two points lie opposite each other."));
    }
    for (glm::dvec3& point : median.points) {
        point = derived == Derived::Perfect ? Plane{plane->point, plane->direction}.footOf(point) : point;
    }
    for (const ActualFace* face : width.faces) {
        evaluation.addUncertainty(*face, derived == Derived::Perfect ? 6 : 1.5, derived == Derived::Perfect);
    }
}

/// Of a corner, a centre or an edge.
Median medianOfEdge(const NominalPlace& place, Evaluation& evaluation) {
    const Feature& nominal = place.feature;
    const ActualFeature found = evaluation.featureOf(
        place, nominal.kind == FeatureKind::Line ? Evaluation::Wanted::Place : Evaluation::Wanted::Size);
    const Feature& actual = found.feature;
    const glm::dvec3 half =
        nominal.kind == FeatureKind::Line ? *actual.direction * *nominal.length / 2.0 : glm::dvec3(0);
    std::ranges::for_each(found.faces, [&](const ActualFace* face) { evaluation.addUncertainty(*face, 10, true); });
    return {nominal.direction ? Median::Zone::Cylinder : Median::Zone::Sphere,
            *nominal.centre,
            nominal.direction.value_or(glm::dvec3(0)),
            {*actual.centre - half, *actual.centre + half}};
}

glm::dvec3 offsetOf(const glm::dvec3& point, const Median& median) {
    const glm::dvec3 across = squareTo(median.direction, point - median.centre);
    return median.zone == Median::Zone::Slab ? point - median.centre - across : across;
}

/// The normals of a polygon or polyhedron that stands for the zone.
std::vector<glm::dvec3> sidesOf(const Median& median) {
    if (median.zone != Median::Zone::Cylinder) {
        return median.zone == Median::Zone::Sphere ? spreadDirections(400)
                                                   : std::vector{median.direction, -median.direction};
    }
    constexpr int count = 96;
    std::vector<glm::dvec3> sides;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        sides.push_back(frameAbout(median.direction) * glm::dvec3(std::cos(angle), std::sin(angle), 0));
    }
    return sides;
}

} // namespace

Median medianOf(std::span<const NominalPlace> places, Derived derived, Evaluation& evaluation) {
    if (!places.front().face) {
        return medianOfEdge(places.front(), evaluation);
    }
    const Feature& nominal = places.front().feature;
    const bool isFlat = nominal.kind == FeatureKind::Plane;
    const bool needsAll =
        (isFlat && places.size() == 1) || kindOf(evaluation.check.quantity).datums == QuantityKind::Datums::Never;
    const FeatureOfSize feature = evaluation.featureOfSize(places, needsAll ? Needs::WholeFace : Needs::Fit);
    Median median{isFlat ? Median::Zone::Slab : Median::Zone::Cylinder,
                  *nominal.centre,
                  nominal.direction.value_or(glm::dvec3(0)),
                  {},
                  feature.faces};
    if (places.size() == 2) {
        addMedianPlane(median, feature, derived, evaluation);
    } else if (isFlat) {
        std::ranges::transform(feature.faces.front()->toOutline, std::back_inserter(median.points),
                               &SurfacePoint::point);
        evaluation.addUncertainty(*feature.faces.front(), 2);
    } else if (nominal.kind == FeatureKind::Sphere) {
        median = {Median::Zone::Sphere,
                  *nominal.centre,
                  glm::dvec3(0),
                  {feature.faces.front()->requireShape().point},
                  feature.faces};
        evaluation.addUncertainty(*feature.faces.front(), 6, true);
    } else {
        addAxis(median, nominal, derived, evaluation);
    }
    median.bonus = evaluation.check.modifier == Modifier::None ? 0 : bonusOf(feature, places.front(), evaluation);
    return median;
}

void addZonesAround(std::span<const Median> medians, const DatumFrame& frame, Evaluation& evaluation) {
    const glm::dmat4 best = frame.bestFor([&](const glm::dmat4& motion) {
        std::vector<Gauge> gauges;
        for (const Median& median : medians) {
            for (const glm::dvec3& side : sidesOf(median)) {
                for (const glm::dvec3& point : median.points) {
                    const glm::dvec3 there = movedBy(motion, point);
                    gauges.push_back({there, side, glm::dot(there - median.centre, side) - median.bonus / 2});
                }
            }
        }
        return gauges;
    });
    for (const Median& median : medians) {
        const auto offsetAt = [&](const glm::dvec3& point) { return offsetOf(movedBy(best, point), median); };
        const glm::dvec3 worst =
            std::ranges::max(median.points, {}, [&](const glm::dvec3& point) { return glm::length(offsetAt(point)); });
        evaluation.members.push_back(
            {.actual = 2 * glm::length(offsetAt(worst)),
             .bonus = median.bonus,
             .centre = median.centre,
             .axis = median.zone == Median::Zone::Cylinder ? std::optional(median.direction) : std::nullopt,
             .offset = offsetAt(worst)});
        evaluation.addFrameUncertainty(worst, 2);
        for (const ActualFace* face : median.faces) {
            evaluation.addEvidence(*face,
                                   [&](const SurfacePoint& point) { return face->deviationOf(point, best).distance; });
        }
    }
}

} // namespace partscope
