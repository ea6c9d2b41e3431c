#include "metrology/plan/drawn_plan.h"

#include "geometry/sampling.h"
#include "metrology/plan/drawn_check.h"

namespace partscope {

DrawnPlan drawnPlanOf(const Plan& plan, const Design& design, const PartFinder& parts, const Progress& progress) {
    NominalFeatures features(plan, design, parts, progress);
    DrawnPlan drawn;
    for (const Check& check : plan.checks) {
        drawn.checks.emplace(check.id, drawnCheckOf(check, plan, features));
    }
    for (const auto& [name, feature] : plan.features) {
        try {
            drawn.features.emplace(name, features[name]);
        } catch (const Refusal&) {
            // Its checks say so.
        }
    }
    return drawn;
}

std::vector<glm::dvec3> leaderEndsOf(const NominalFeature& feature) {
    const std::vector<NominalPlace>& places = feature.places;
    std::vector<glm::dvec3> ends;
    for (const NominalPlace& place : std::span(places).first(std::min<std::size_t>(places.size(), 4))) {
        ends.push_back(place.feature.point);
        if (place.face && place.feature.concave) {
            std::ranges::copy(evenSampleOf(place.face->rim, 6), std::back_inserter(ends));
        }
    }
    return ends;
}

NominalFeature featureOf(std::vector<NominalPlace> places) {
    const bool isWidth = places.size() == 2 && areOpposed(places[0].feature, places[1].feature);
    return {isWidth ? PlanFeature::Form::Between : PlanFeature::Form::At, std::move(places)};
}

PlanFeature planFeatureOf(const NominalFeature& feature) {
    PlanFeature named{feature.form};
    std::ranges::transform(feature.places, std::back_inserter(named.places), &NominalPlace::anchor);
    return named;
}

Check likelyCheck(Quantity quantity, const std::string& feature, const Plan& plan) {
    Check check{.quantity = quantity, .features = {feature}};
    const QuantityKind::Datums datums = kindOf(quantity).datums;
    const std::size_t count =
        datums == QuantityKind::Datums::Never ? 0 : (datums == QuantityKind::Datums::Needed ? 1 : 3);
    for (const auto& [label, name] : plan.datums) {
        // A datum feature is held only against the datums before it.
        const bool isOwn = name == feature;
        if (check.datums.size() == count || (isOwn && !check.datums.empty())) {
            break;
        }
        if (!isOwn) {
            check.datums.push_back({{label}});
        }
    }
    return check;
}

} // namespace partscope
