#include "metrology/datums/plan_frames.h"

#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/concerns.h"
#include "metrology/plan/drawn_check.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of a datum's area: with less, its high points and its tilt are a guess.
constexpr double leastOfADatum = 0.5;

/// Whether the check's feature has this face. One that is lost has none.
bool bearsOn(const Check& check, const NominalPlace& place, NominalFeatures& features) {
    try {
        return !check.isOnAll() && std::ranges::any_of(features.of(check).places, [&](const NominalPlace& other) {
            return other.face && other.anchor.part == place.anchor.part &&
                   other.face->triangles.front() == place.face->triangles.front();
        });
    } catch (const Refusal&) {
        return false;
    }
}

/// A corner is held in three directions; a line's ends, and a circle's centre, in the two across it.
void addEdge(DatumFeature& datum, const Feature& nominal, const Feature& actual) {
    const glm::dmat3 directions = frameAbout(nominal.direction.value_or(glm::dvec3(0, 0, 1)));
    for (const double end : {-0.5, 0.5}) {
        const glm::dvec3 point =
            *actual.centre +
            (nominal.kind == FeatureKind::Line ? end * *nominal.length * *actual.direction : glm::dvec3(0));
        for (int i = 0; i < (nominal.direction ? 2 : 3); ++i) {
            datum.targets.push_back(
                {{point, directions[i], static_cast<float>(glm::dot(point - *nominal.centre, directions[i]))}});
        }
    }
}

} // namespace

double PlanFrame::uncertaintyAt(const glm::dvec3& place) const {
    double squares = 0;
    for (const ActualFace* face : faces) {
        const double lever =
            4 * glm::distance(place, face->nominal.centre.value_or(face->nominal.point)) / face->nominal.size;
        // Which point is highest is known less well than the face as a whole.
        squares += std::pow(face->precision.mean * (1 + lever), 2) +
                   std::pow(face->precision.peak - 0.8 * face->precision.noise, 2);
    }
    return std::sqrt(squares);
}

std::optional<std::pair<double, double>> sizeLimitsOf(const NominalPlace& place, const Plan& plan,
                                                      NominalFeatures& features) {
    for (const Check& check : plan.checks) {
        if (check.quantity == Quantity::Size && bearsOn(check, place, features)) {
            const Limits limits = drawnCheckOf(check, plan, features).limits();
            if (limits.nominal && limits.lower && limits.upper) {
                return std::pair(*limits.nominal + *limits.lower, *limits.nominal + *limits.upper);
            }
        }
    }
    return std::nullopt;
}

void PlanFrames::add(DatumFeature& datum, PlanFrame& frame, const NominalFeature& feature) {
    const std::size_t before = datum.surfaces.size();
    for (const NominalPlace& place : feature.places) {
        const Feature& nominal = place.feature;
        if (!design_.partOf(place.anchor)) {
            throw unmeasurable::notFromAScan();
        }
        if (!frame.axis && nominal.direction && nominal.kind != FeatureKind::Plane &&
            feature.form == PlanFeature::Form::At) {
            frame.axis = {*nominal.centre, *nominal.direction};
        } else if (!frame.base && nominal.kind == FeatureKind::Plane) {
            frame.base = {*nominal.centre, *nominal.direction};
        }
        if (!place.face) {
            const ActualFeature edge = actual_.of(place.anchor, ActualFeatures::Wanted::Place);
            addEdge(datum, nominal, edge.feature);
            frame.faces.insert(frame.faces.end(), edge.faces.begin(), edge.faces.end());
            continue;
        }
        const ActualFace& face = *frame.faces.emplace_back(&actual_.faceOf(*place.face, *design_.partOf(place.anchor)));
        if (feature.form == PlanFeature::Form::Targets) {
            const std::optional<SurfacePoint> target = face.at(nominal.point);
            if (!target) {
                throw unmeasurable::missed();
            }
            datum.targets.push_back({*target, &face});
            continue;
        }
        if (face.masked) {
            throw Refusal(maskingWarning());
        }
        if (face.covered < std::min(leastOfADatum, plan_.coverage)) {
            throw unmeasurable::barelyCovered(face.covered);
        }
        datum.hasSize = feature.size().has_value();
        // Flat faces rest on one simulator, even those of two features.
        if (datum.surfaces.empty() || nominal.diameter || (datum.hasSize && datum.surfaces.size() == before)) {
            datum.surfaces.emplace_back();
        }
        for (const SurfacePoint& point : face.contactPoints()) {
            datum.surfaces.back().push_back({point, &face});
        }
    }
}

/// The tolerance that places a datum feature against the datums before it, and so widens its boundary.
double PlanFrames::zoneOn(const NominalPlace& place, std::span<const DatumReference> upTo) const {
    std::optional<double> zone;
    for (const Check& check : plan_.checks) {
        const bool refersToEarlier = check.datums.size() + 1 == upTo.size() &&
                                     std::ranges::equal(check.datums, upTo.first(check.datums.size()), {},
                                                        &DatumReference::labels, &DatumReference::labels);
        const bool placesAxis = check.quantity == Quantity::Position || check.quantity == Quantity::Perpendicularity ||
                                check.quantity == Quantity::Parallelism || check.quantity == Quantity::Angularity ||
                                (check.quantity == Quantity::Straightness && check.modifier != Modifier::None);
        if (placesAxis && refersToEarlier && check.upper && bearsOn(check, place, nominal_)) {
            zone = std::min(zone.value_or(INFINITY), *check.upper);
        }
    }
    return zone.value_or(0);
}

void PlanFrames::addBoundaries(DatumFeature& datum, const NominalFeature& feature,
                               std::span<const DatumReference> upTo) {
    datum.side = upTo.back().modifier == Modifier::M ? 1 : -1;
    for (const NominalPlace& place :
         std::span(feature.places).first(feature.form == PlanFeature::Form::Between ? 1 : feature.places.size())) {
        const auto limits = feature.size() && place.face ? sizeLimitsOf(place, plan_, nominal_) : std::nullopt;
        if (!limits) {
            throw Refusal(
                Diagnostic("datum_without_size", "Its modifier needs a size check with two limits on the same faces."));
        }
        const double drawn = place.feature.diameter.value_or(*feature.size());
        const bool grows = (datum.side > 0) != feature.isInternal();
        datum.boundaries.push_back(((grows ? limits->second - drawn : drawn - limits->first) + zoneOn(place, upTo)) /
                                   2);
    }
}

const PlanFrame& PlanFrames::operator[](const std::vector<DatumReference>& datums) {
    if (const auto known = frames_.find(datums); known != frames_.end()) {
        return known->second;
    }
    const Box& bounds = design_.surface->bounds();
    PlanFrame frame{{.open = Freedoms(bounds)}};
    std::vector<DatumFeature> features(datums.size());
    for (std::size_t i = 0; i < datums.size(); ++i) {
        for (const std::string& label : datums[i].labels) {
            try {
                const NominalFeature& feature = nominal_[plan_.datums.at(label)];
                add(features[i], frame, feature);
                if (datums[i].modifier != Modifier::None) {
                    addBoundaries(features[i], feature, std::span(datums).first(i + 1));
                }
            } catch (const Refusal& refusal) {
                throw Refusal(Diagnostic("datum_not_measured", "Datum %1: %2").with(label).with(refusal.diagnostic));
            }
        }
        if (!features[i].boundaries.empty() && features[i].boundaries.size() != features[i].surfaces.size()) {
            throw unmeasurable::notFromAScan();
        }
    }
    static_cast<DatumFrame&>(frame) = frameOn(features, bounds);
    return frames_.emplace(datums, std::move(frame)).first->second;
}

} // namespace partscope
