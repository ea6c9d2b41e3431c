#include "metrology/plan/drawn_check.h"

#include "metrology/plan/iso_fit.h"
#include "metrology/plan/plan_edits.h"
#include "metrology/plan/sound_frame.h"
#include "metrology/pmi/caveat.h"

#include <algorithm>

namespace partscope {
namespace {

Refusal notOnModel(double value) {
    return Refusal(
        Diagnostic("pmi_not_on_model",
                   "Between the faces that the file names, the model has %1, so it must mean something else.")
            .with(value));
}

/// Whether the model's value is that of an annotation. It may be modelled anywhere within the limits.
bool isMeantBy(const Check& check, double value) {
    const double nominal = check.nominal.value_or(value);
    // Drawings round their numbers.
    const double rounding = 0.02 + 1e-3 * std::abs(nominal) + (check.fit.empty() ? 0 : 0.01 * nominal);
    const bool isOneSided = check.lower.has_value() != check.upper.has_value();
    return value - nominal >= std::min(check.lower.value_or(isOneSided ? -INFINITY : 0), 0.0) - rounding &&
           value - nominal <= std::max(check.upper.value_or(isOneSided ? INFINITY : 0), 0.0) + rounding;
}

/// A file need not say that a distance is taken along an axis.
Quantity figureMeantBy(const Check& check, const Reading& reading) {
    for (const Quantity quantity : {check.quantity, Quantity::DistanceX, Quantity::DistanceY, Quantity::DistanceZ}) {
        const Reading::Figure* figure =
            quantity == check.quantity || check.quantity == Quantity::Distance ? reading.find(quantity) : nullptr;
        if (figure && isMeantBy(check, figure->value)) {
            return quantity;
        }
    }
    throw notOnModel(reading.find(check.quantity)->value);
}

void addSize(CheckResult& result, const NominalFeature& feature) {
    Check& check = result.check;
    const double size = *feature.size();
    const auto differs = [&](const NominalPlace& place) {
        return place.feature.diameter && (std::abs(*place.feature.diameter - size) > 1e-3 * size ||
                                          place.feature.concave != feature.isInternal());
    };
    if (std::ranges::any_of(feature.places, differs)) {
        throw Refusal(Diagnostic("sizes_differ", "The faces of one size check must have one size."));
    }
    result.nominal = check.nominal.value_or(size);
    if (check.pmi != 0 && !isMeantBy(check, size)) {
        throw notOnModel(size);
    }
    if (check.fit.empty()) {
        return;
    }
    requireKnownFit(check, size);
    const std::optional<FitLimits> fit = limitsOfFit(check.fit, *result.nominal);
    if (fit->internal != feature.isInternal()) {
        throw Refusal(
            Diagnostic(
                "fit_of_other_side",
                "The class %1 does not suit this feature: holes and slots take capitals, and shafts small letters.")
                .with(check.fit));
    }
    check.lower = fit->lower;
    check.upper = fit->upper;
}

void addFeature(CheckResult& result, const NominalFeature& feature, const NominalFeatures& features) {
    const Check& check = result.check;
    const Quantity quantity = check.quantity;
    const Feature& first = feature.places.front().feature;
    const bool isWidth = feature.form == PlanFeature::Form::Between;
    const Refusal unsuited(Diagnostic("check_does_not_suit", "This kind of check does not apply to its feature."));
    result.ends = {first.point};
    if (isFigure(quantity)) {
        const bool isPattern = quantity == Quantity::Radius && first.diameter && feature.places.front().face;
        const Reading reading = features.read(std::span(feature.places).first(isPattern ? 1 : feature.places.size()));
        if (!reading.find(quantity)) {
            throw reading.problem ? Refusal(*reading.problem) : unsuited;
        }
        result.nominal = check.nominal.value_or(reading.find(quantity)->value);
        if (check.pmi != 0) {
            result.check.quantity = figureMeantBy(check, reading);
        }
        result.ends = reading.ends;
        result.count = isPattern ? feature.places.size() : 1;
        return;
    }
    if (kindOf(quantity).datums == QuantityKind::Datums::Needed && check.datums.empty()) {
        throw Refusal(Diagnostic("needs_a_datum", "This kind of check needs a datum."));
    }
    if (quantity != Quantity::Deviation && std::ranges::count(checksFor(feature), quantity) == 0) {
        throw unsuited;
    }
    result.count = feature.places.size() / (isWidth ? 2 : 1);
    const bool isOfAxis = quantity == Quantity::Straightness
                              ? check.ofAxis || check.modifier != Modifier::None
                              : quantity == Quantity::Size || quantity == Quantity::Position ||
                                    quantity == Quantity::Concentricity || quantity == Quantity::Parallelism ||
                                    quantity == Quantity::Perpendicularity || quantity == Quantity::Angularity;
    result.round = isOfAxis && first.kind != FeatureKind::Plane;
    if (quantity == Quantity::Size) {
        addSize(result, feature);
    } else if (check.modifier != Modifier::None && !feature.size()) {
        throw Refusal(
            Diagnostic("modifier_without_size", "Only a cylinder, a sphere or a width can have a material modifier."));
    }
    if (quantity == Quantity::Position && check.datums.empty() && result.count == 1 && check.below == 0) {
        // Nothing else could locate it.
        result.check.asAligned = true;
    }
}

} // namespace

bool isFigure(Quantity quantity) {
    return !isZone(quantity) && !kindOf(quantity).needsActual;
}

NominalFeature subjectOf(const Check& check, const Plan& plan, NominalFeatures& features) {
    NominalFeature feature = features.of(check);
    if ((check.quantity == Quantity::Distance || check.quantity == Quantity::Angle) && feature.places.size() == 1 &&
        !check.datums.empty()) {
        feature.places.insert(feature.places.begin(),
                              features[plan.datums.at(check.datums.front().labels.front())].places.front());
    }
    return feature;
}

CheckResult drawnCheckOf(const Check& check, const Plan& plan, NominalFeatures& features) {
    CheckResult result{.check = check, .nominal = nominalOf(check.limits())};
    if (check.caveat != Caveat::None && !isJudgedMoreStrictly(check.caveat)) {
        result.problem = reasonOf(check.caveat);
    }
    try {
        if (!check.isOnAll()) {
            const NominalFeature subject = subjectOf(check, plan, features);
            addFeature(result, subject, features);
            if (isZone(check.quantity)) {
                requireSoundFrame(check, subject, plan, features);
            }
        }
    } catch (const Refusal& refusal) {
        result.problem = result.problem.value_or(refusal.diagnostic);
    }
    return result;
}

} // namespace partscope
