#include "metrology/checks/evaluation.h"

#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/concerns.h"
#include "metrology/measure/feature_figures.h"
#include "metrology/plan/drawn_check.h"

namespace partscope {

Evaluation::Evaluation(const Check& itsCheck, MeasuredPart& itsPart)
    : check(itsCheck), part(itsPart),
      subject(check.isOnAll() ? NominalFeature() : subjectOf(check, part.plan, part.nominal)) {}

const ActualFace& Evaluation::faceOf(const NominalPlace& place, Needs needs) {
    if (!place.face) {
        throw Refusal(Diagnostic("not_a_face", "This is not one whole face of the nominal."));
    }
    const ActualFace& face = *faces.emplace_back(&part.actual.faceOf(*place.face, *part.design.partOf(place.anchor)));
    // With less than half, an axis is carried further than it was seen.
    const double needed = needs == Needs::WholeFace ? part.plan.coverage : std::min(0.5, part.plan.coverage);
    // Any three points lie on a plane.
    const std::size_t fewest = face.shape && needs == Needs::WholeFace ? Adjustable(*face.shape).freedoms() + 1 : 0;
    if (face.masked) {
        doubt = maskingWarning();
    } else if (face.covered < needed) {
        doubt = unmeasurable::barelyCovered(face.covered).diagnostic;
    } else if (face.count < fewest) {
        doubt = unmeasurable::tooFewPoints(face.count, fewest).diagnostic;
    } else if (face.shape && face.nominal.diameter && 4 * face.shape->radius < *face.nominal.diameter) {
        doubt =
            Diagnostic("feature_missing", "What lies there has less than half the size: the feature may be missing.");
    }
    return face;
}

void Evaluation::forEachMember(const std::function<void(std::span<const NominalPlace>)>& work) {
    const std::size_t each = subject.form == PlanFeature::Form::Between ? 2 : 1;
    std::size_t done = 0;
    for (std::size_t i = 0; i < subject.places.size(); i += each) {
        try {
            work(std::span(subject.places).subspan(i, each));
            ++done;
        } catch (const Refusal& refusal) {
            doubt = refusal.diagnostic;
        }
    }
    if (done == 0) {
        throw Refusal(*doubt);
    }
}

FeatureOfSize Evaluation::featureOfSize(std::span<const NominalPlace> places, Needs needs) {
    const NominalFeature own{subject.form, {places.begin(), places.end()}};
    FeatureOfSize feature{.drawn = own.size().value_or(0), .internal = own.isInternal()};
    for (const NominalPlace& place : places) {
        feature.faces.push_back(&faceOf(place, needs));
    }
    return feature;
}

ActualFeature Evaluation::featureOf(const NominalPlace& place, Wanted wanted) {
    if (!part.design.partOf(place.anchor)) {
        throw unmeasurable::notFromAScan();
    }
    ActualFeature found = part.actual.of(place.anchor, wanted);
    for (const ActualFace* face : found.faces) {
        faces.push_back(face);
        doubt = face->masked ? maskingWarning() : doubt;
    }
    return found;
}

DatumFrame Evaluation::frame() {
    const DatumFrame& frame = part.frames[check.datums];
    if (check.asAligned && check.datums.empty()) {
        return {.open = frame.open.none()};
    }
    return check.below != 0 ? frame.orienting() : frame;
}

void Evaluation::addUncertainty(const ActualFace& face, double factor, bool ofMean) {
    ofFaces_ = std::max(ofFaces_, factor * (ofMean ? face.precision.mean : face.precision.peak));
    if (face.precision.noise > 0) {
        noise = std::max(noise, factor * (ofMean ? face.precision.mean : face.precision.noise));
    }
    uncertainty = ofFaces_ + ofFrame_;
}

void Evaluation::addFrameUncertainty(const glm::dvec3& place, double factor) {
    ofFrame_ = std::max(ofFrame_, factor * part.frames[check.datums].uncertaintyAt(place));
    uncertainty = ofFaces_ + ofFrame_;
}

void Evaluation::addEvidence(const ActualFace& face, const std::function<double(const SurfacePoint&)>& deviationOf) {
    for (const SurfacePoint& point : face.toOutline) {
        evidence.spots.push_back({point.foot(), point.normal, static_cast<float>(deviationOf(point))});
    }
    evidence.triangles.insert(evidence.triangles.end(), face.triangles.begin(), face.triangles.end());
    evidence.reach = std::max(evidence.reach, 3 * face.pitch + part.measured.clean.quality.edgeStrip);
}

std::vector<Feature> Evaluation::features(Wanted wanted) {
    // A circle or an angle through three features needs each one's very centre.
    const Wanted needed = subject.places.size() == 3 ? Wanted::Extent : wanted;
    std::vector<Feature> found;
    found.reserve(subject.places.size());
    for (const NominalPlace& place : subject.places) {
        found.push_back(featureOf(place, needed).feature);
    }
    for (const ActualFace* face : faces) {
        const double perLength = check.quantity == Quantity::Angle ? glm::degrees(4 / face->nominal.size) : 1;
        addUncertainty(*face, 3 * perLength, true);
    }
    return found;
}

double Evaluation::figureOf(std::span<const Feature> found) const {
    std::vector<LazyFeature> lazy;
    lazy.reserve(found.size());
    for (const Feature& each : found) {
        lazy.push_back({each, {}, [] { return std::nullopt; }});
    }
    const Reading reading = readingOf(lazy, part.progress);
    if (!reading.find(check.quantity)) {
        throw unmeasurable::notFromAScan();
    }
    return reading.find(check.quantity)->value;
}

} // namespace partscope
