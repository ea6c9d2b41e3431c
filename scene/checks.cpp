#include "scene/checks.h"

#include "compare/align/motion.h"
#include "geometry/vectors.h"
#include "metrology/measure/separation.h"
#include "scene/actual_features.h"
#include "scene/feature_figures.h"
#include "scene/inspection_text.h"

namespace partscope {
namespace {

using Kind = FeatureKind;
using Wanted = ActualFeatures::Wanted;

/// Of a face, for saying that all of it lies within a zone.
constexpr double leastCoveredForForm = 0.8;

bool isForm(Quantity quantity) {
    return quantity >= Quantity::Flatness && quantity <= Quantity::Cylindricity;
}

bool isSpotDeviation(const Dimension& dimension) {
    return dimension.quantity == Quantity::Deviation && dimension.anchors.size() == 1;
}

Wanted wantedFor(Quantity quantity, const Reading& nominal) {
    const Feature& feature = nominal.features.front();
    if (nominal.features.size() > 1) {
        return nominal.features.size() == 3 ? Wanted::Extent : Wanted::Place;
    }
    if (quantity <= Quantity::Z) {
        // Only its ends tell where a cylinder is along its axis.
        const bool along = feature.direction && std::abs((*feature.direction)[static_cast<int>(quantity)]) > 1e-3;
        return along || feature.kind == Kind::Circle ? Wanted::Extent : Wanted::Size;
    }
    if (quantity == Quantity::Length && feature.kind != Kind::Circle) {
        return Wanted::Extent;
    }
    return quantity == Quantity::Profile ? Wanted::Deviations : Wanted::Size;
}

/// The diameter of the zone about the nominal's centre or axis that holds the actual's.
double positionOf(const Feature& actual, const Feature& nominal) {
    if (!nominal.direction) {
        return 2 * glm::distance(*actual.centre, *nominal.centre);
    }
    const glm::dvec3 half = *actual.direction * (nominal.kind == Kind::Circle ? 0 : *nominal.length / 2);
    const auto offset = [&](const glm::dvec3& end) {
        return glm::length(squareTo(*nominal.direction, end - *nominal.centre));
    };
    return 2 * std::max(offset(*actual.centre - half), offset(*actual.centre + half));
}

/// Measured the way that it is on the nominal.
Ends gapOf(const Feature& a, const Feature& b, const Reading& nominal, const ActualFeatures& features) {
    Feature first = nominal.features[0];
    Feature second = nominal.features[1];
    const std::optional<Ends> exact = squareDistanceBetween(first, second);
    if (!exact) {
        // The least distance, between the places where the nominal has it.
        if (nominal.ends.size() != 2 || nominal.find(Quantity::Distance)->value < 1e-6 * (a.size + b.size)) {
            throw Unmeasurable::notFromAScan();
        }
        return {features.placeOn(a, nominal.ends[0]), features.placeOn(b, nominal.ends[1])};
    }
    // Scanned features count as parallel sooner, which must not change what is measured.
    first.scanned = a.scanned;
    second.scanned = b.scanned;
    const std::optional<Ends> lenient = squareDistanceBetween(first, second);
    if (!lenient || std::abs(lengthOf(*lenient) - lengthOf(*exact)) > 1e-4) {
        throw Unmeasurable::notFromAScan();
    }
    const std::optional<Ends> ends = squareDistanceBetween(a, b);
    if (!ends) {
        throw Unmeasurable::askew();
    }
    return *ends;
}

double valueOfTwo(Quantity quantity, const Feature& a, Feature b, const Reading& nominal,
                  const ActualFeatures& features) {
    if (quantity == Quantity::Angle) {
        const double degrees = openingBetween(a, b)->degrees;
        // Faces that are nearly parallel have no corner to tell an angle from its supplement.
        const double drawn = nominal.find(quantity)->value;
        return std::abs(drawn - 90) > 45 && (drawn > 90) != (degrees > 90) ? 180 - degrees : degrees;
    }
    if (quantity == Quantity::Parallelism || quantity == Quantity::Perpendicularity) {
        b.length = nominal.features[1].length;
        const std::optional<Orientation> orientation = orientationOf(b, a);
        if (!orientation) {
            throw Unmeasurable::askew();
        }
        return orientation->zone;
    }
    const Ends ends = gapOf(a, b, nominal, features);
    const int axis = static_cast<int>(quantity) - static_cast<int>(Quantity::DistanceX);
    return quantity == Quantity::Distance ? lengthOf(ends) : std::abs(ends[1][axis] - ends[0][axis]);
}

double valueOf(Quantity quantity, const std::vector<ActualFeature>& actuals, const Reading& nominal,
               const ActualFeatures& features, const Progress& progress) {
    if (quantity == Quantity::Profile) {
        return 2 * actuals.front().furthest;
    }
    if (quantity == Quantity::Position) {
        return positionOf(actuals.front().feature, nominal.features.front());
    }
    if (actuals.size() == 2) {
        return valueOfTwo(quantity, actuals[0].feature, actuals[1].feature, nominal, features);
    }
    std::vector<Measurand> measurands;
    for (const ActualFeature& actual : actuals) {
        const auto form = [&] { return isForm(quantity) ? formOf(actual.feature, progress) : std::nullopt; };
        measurands.push_back({actual.feature, {}, form});
    }
    const Reading reading = readingOf(measurands, progress);
    if (!reading.find(quantity)) {
        throw Unmeasurable::notFromAScan();
    }
    return reading.find(quantity)->value;
}

/// With a doubt, the value stands only if it fails anyway.
Check judged(Check check, const QString& doubt) {
    Dimension limits = check.dimension;
    limits.nominal = check.nominal.value_or(0);
    if (!doubt.isEmpty() && verdictOf(limits, check.actual) != Verdict::Fail) {
        check.actual.reset();
        check.problem = doubt;
    }
    check.verdict = verdictOf(limits, check.actual);
    return check;
}

class Checker {
public:
    Checker(const Inspection& inspection, double tolerance, Measurer& measurer, const Progress& progress)
        : inspection_(inspection), objection_(objectionTo(inspection, tolerance)), measurer_(measurer),
          progress_(progress), features_(inspection, measurer, progress) {}

    Check of(const Dimension& dimension) {
        Check check{.dimension = dimension, .nominal = nominalOf(dimension)};
        try {
            const QString doubt = measure(check);
            return judged(check, doubt);
        } catch (const Unmeasurable& error) {
            check.actual.reset();
            return judged(check, error.reason);
        }
    }

private:
    void requireNoObjection() const {
        if (!objection_.isEmpty()) {
            throw Unmeasurable(objection_);
        }
    }

    /// Returns what speaks against the value, if anything does.
    QString measure(Check& check) {
        const Dimension& dimension = check.dimension;
        const Quantity quantity = dimension.quantity;
        const Reading nominal = measurer_.read(*inspection_.scene, dimension.anchors, progress_);
        check.ends = nominal.ends;
        if (isSpotDeviation(dimension) && !nominal.features.empty()) {
            requireNoObjection();
            check.actual = deviationAt(nominal.features.front().point, dimension.anchors.front());
            check.points = 1;
            return {};
        }
        if (isSpotDeviation(dimension) && !isOnNominal(dimension.anchors.front())) {
            throw Unmeasurable::pinnedToAnother();
        }
        const Reading::Figure* figure = nominal.find(quantity);
        if (!figure && std::ranges::count(checksOnlyOf(nominal), quantity) == 0) {
            throw nominal.problem.isEmpty() ? Unmeasurable::notFromAScan() : Unmeasurable(nominal.problem);
        }
        check.nominal = check.nominal ? *check.nominal : figure->value;
        requireNoObjection();
        if (quantity == Quantity::Area) {
            throw Unmeasurable::notFromAScan();
        }
        std::vector<ActualFeature> actuals;
        for (const PartAnchor& anchor : dimension.anchors) {
            check.points += actuals.emplace_back(features_.of(anchor, wantedFor(quantity, nominal))).points;
        }
        check.actual = valueOf(quantity, actuals, nominal, features_, progress_);
        if (std::ranges::any_of(actuals, &ActualFeature::masked)) {
            return maskingWarning();
        }
        const ActualFeature& last = actuals.back();
        const bool ofAllPoints =
            isForm(quantity) || quantity == Quantity::Profile || (isZone(quantity) && last.feature.kind == Kind::Plane);
        return ofAllPoints && last.covered < leastCoveredForForm ? Unmeasurable::barelyCovered(last.covered).reason
                                                                 : QString();
    }

    [[nodiscard]] bool isOnNominal(const PartAnchor& anchor) const {
        return anchor.model == inspection_.scene->document().comparison->nominal;
    }

    [[nodiscard]] double deviationAt(const glm::dvec3& spot, const PartAnchor& anchor) const {
        if (isOnNominal(anchor)) {
            return features_.deviationAt(spot).distance;
        }
        const Nominal& nominal = *inspection_.nominal;
        if (glm::distance(nearestTo(inspection_.scan.parts(), spot).point, spot) > 1e-4 * nominal.bounds().diagonal()) {
            throw Unmeasurable::pinnedToAnother();
        }
        const DeviationLimits& limits = inspection_.deviation.limits;
        const auto foot = nominal.closestTo(spot, limits.distance.value_or(INFINITY));
        if (!foot || limits.crops(spot)) {
            throw Unmeasurable(Unmeasurable::tr("This point was left out."));
        }
        return foot->distance;
    }

    const Inspection& inspection_;
    QString objection_;
    Measurer& measurer_;
    Progress progress_;
    ActualFeatures features_;
};

} // namespace

Check wholeSurfaceOf(const Inspection& inspection, double tolerance) {
    Check check{
        .dimension = {.name = QCoreApplication::translate("Checks", "Whole surface"), .quantity = Quantity::Deviation},
        .nominal = 0};
    if (std::isfinite(tolerance)) {
        check.dimension.lower = -tolerance;
        check.dimension.upper = tolerance;
    }
    if (const QString objection = objectionTo(inspection, tolerance); !objection.isEmpty()) {
        return judged(check, objection);
    }
    check.actual = inspection.largest;
    if (!check.actual) {
        return judged(check, Unmeasurable::tr("No point is within the limits."));
    }
    check.points = inspection.statistics ? inspection.statistics->count : 0;
    if (!inspection.worst.empty()) {
        check.ends = {inspection.worst.front().point};
    }
    // Rounded like the distances, so that a point right at the tolerance is within it.
    const bool within = std::abs(*check.actual) <= static_cast<float>(tolerance);
    if (!within) {
        check.verdict = Verdict::Fail;
        return check;
    }
    return judged(check, inspection.masked.empty() ? QString() : maskingWarning());
}

double toleranceOf(const Inspection& inspection, const Document& document) {
    return document.comparison.value_or(*inspection.scene->document().comparison).tolerance;
}

bool isCheck(const Dimension& dimension, const Comparison& comparison) {
    const auto liesOn = [&](int model) {
        return std::ranges::count(dimension.anchors, model, &PartAnchor::model) == dimension.anchors.size();
    };
    return dimension.quantity != Quantity::Note &&
           (liesOn(comparison.nominal) || (isSpotDeviation(dimension) && liesOn(comparison.actual)));
}

std::vector<Check> checksOf(const Inspection& inspection, const Document& document, Measurer& measurer,
                            const Progress& progress) {
    const Comparison& comparison = *inspection.scene->document().comparison;
    const double tolerance = toleranceOf(inspection, document);
    Checker checker(inspection, tolerance, measurer, progress.silent());
    std::vector<Check> checks{wholeSurfaceOf(inspection, tolerance)};
    for (double done = 0; const Dimension& dimension : document.dimensions) {
        progress.report(done++ / static_cast<double>(document.dimensions.size()));
        if (isCheck(dimension, comparison)) {
            checks.push_back(checker.of(dimension));
        }
    }
    return checks;
}

Verdict verdictOf(std::span<const Check> checks, const std::optional<Alignment>& alignment) {
    const auto any = [&](Verdict verdict) { return std::ranges::count(checks, verdict, &Check::verdict) > 0; };
    Alignment fit = alignment.value_or(Alignment());
    if (fit.fits() && any(Verdict::Fail)) {
        return Verdict::Fail;
    }
    fit.ambiguous &= std::ranges::any_of(
        checks, [](const Check& check) { return !isWholeSurface(check.dimension) && check.verdict != Verdict::None; });
    if (any(Verdict::NotMeasured) || !fit.isGood()) {
        return Verdict::NotMeasured;
    }
    return any(Verdict::Pass) ? Verdict::Pass : Verdict::None;
}

std::vector<Quantity> checksOnlyOf(const Reading& reading) {
    std::vector<Quantity> quantities;
    if (reading.features.size() == 1) {
        const Kind kind = reading.features.front().kind;
        // A spot has no figures, and no place on the actual but straight above it.
        if (kind != Kind::Plane && kind != Kind::Surface && !reading.figures.empty()) {
            quantities.push_back(Quantity::Position);
        }
        if (kind >= Kind::Plane) {
            quantities.push_back(Quantity::Profile);
        }
    }
    return quantities;
}

Document withSpotsOnNominal(const Scene& scene, const Nominal& nominal) {
    Document document = scene.document();
    const std::vector<const Instance*> instances = nominalInstancesOf(scene);
    for (Dimension& dimension : document.dimensions) {
        if (!isSpotDeviation(dimension) || dimension.anchors.front().model != document.comparison->actual) {
            continue;
        }
        PartAnchor& anchor = dimension.anchors.front();
        const Instance* instance = instanceOf(scene, anchor);
        if (const auto foot =
                instance ? nominal.closestTo(movedBy(instance->transform, anchor.anchor.point)) : std::nullopt) {
            anchor = Measurer::spotAt(scene, {.instance = instances[foot->on.part], .point = foot->point});
        }
    }
    return document;
}

} // namespace partscope
