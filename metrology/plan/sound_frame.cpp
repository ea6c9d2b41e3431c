#include "metrology/plan/sound_frame.h"

#include "geometry/vectors.h"

#include <algorithm>
#include <set>

namespace partscope {
namespace {

/// The sine of a degree; and of a feature's size, how far it may be drawn off its datum's axis or centre plane.
constexpr double slack = 0.0175;

glm::dvec3 centreOf(const NominalFeature& feature) {
    glm::dvec3 sum(0);
    for (const NominalPlace& place : feature.places) {
        sum += place.feature.centre.value_or(place.feature.point);
    }
    return sum / static_cast<double>(feature.places.size());
}

/// True too where the datum has no single axis or plane to tell by.
bool isDrawnSo(Quantity quantity, const NominalFeature& subject, const NominalFeature& datum) {
    const Feature& own = subject.places.front().feature;
    const Feature& other = datum.places.front().feature;
    const bool isFlat = other.kind == FeatureKind::Plane;
    if (datum.form == PlanFeature::Form::Targets || !other.direction ||
        (datum.places.size() > 1 && datum.form == PlanFeature::Form::At && !isFlat)) {
        return true;
    }
    if (quantity == Quantity::Runout || quantity == Quantity::TotalRunout) {
        return !isFlat;
    }
    const glm::dvec3 direction = own.direction.value_or(*other.direction);
    const bool areAlong = glm::length(glm::cross(direction, *other.direction)) < slack;
    const bool areAcross = std::abs(glm::dot(direction, *other.direction)) < slack;
    const bool areAlike = isFlat == (own.kind == FeatureKind::Plane);
    const bool areParallel = areAlike ? areAlong : areAcross;
    const glm::dvec3 apart = centreOf(subject) - centreOf(datum);
    switch (quantity) {
    case Quantity::Parallelism:
        return areParallel;
    case Quantity::Perpendicularity:
        return areAlike ? areAcross : areAlong;
    case Quantity::Concentricity:
        return !isFlat && areParallel && glm::length(squareTo(*other.direction, apart)) < slack * own.size;
    case Quantity::Symmetry:
        return areParallel && std::abs(glm::dot(apart, direction)) < slack * own.size;
    default:
        return true;
    }
}

} // namespace

void requireSoundFrame(const Check& check, const NominalFeature& subject, const Plan& plan, NominalFeatures& features) {
    std::set<std::string> labels;
    bool suits = check.datums.empty();
    for (const DatumReference& datum : check.datums) {
        for (const std::string& label : datum.labels) {
            if (!labels.insert(label).second) {
                throw Refusal(Diagnostic("datum_twice", "It refers to datum %1 twice.").with(label));
            }
        }
        suits = suits || datum.labels.size() > 1 ||
                isDrawnSo(check.quantity, subject, features[plan.datums.at(datum.labels.front())]);
    }
    const bool isOwnDatum = labels.size() == 1 && check.features == std::vector{plan.datums.at(*labels.begin())} &&
                            subject.places.size() == 1 && check.quantity != Quantity::Profile &&
                            check.quantity != Quantity::LineProfile;
    if (isOwnDatum) {
        throw Refusal(Diagnostic("own_datum", "Its only datum is the feature itself."));
    }
    if (!suits) {
        throw Refusal(Diagnostic("not_drawn_so", "On the nominal, the feature does not lie to its datums as this check "
                                                 "demands. Choose another datum or symbol."));
    }
}

} // namespace partscope
