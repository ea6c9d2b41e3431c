#pragma once

#include "metrology/check_result.h"
#include "metrology/checks/feature_of_size.h"
#include "metrology/datums/plan_frames.h"

namespace partscope {

/// One scan against one plan, with all that its checks share. Its arguments must outlive it.
struct MeasuredPart {
    const Plan& plan;
    const Design& design;
    const Measurement& measured;
    NominalFeatures nominal;
    ActualFeatures& actual;
    Progress progress;
    PlanFrames frames{plan, design, nominal, actual};
};

/// One check on its way to values on the actual. It notes what they rest on. All here throws `Refusal` where the scan
/// cannot answer.
class Evaluation {
public:
    using Wanted = ActualFeatures::Wanted;

    Evaluation(const Check& itsCheck, MeasuredPart& itsPart);

    const Check& check;
    MeasuredPart& part;
    /// It has no places if the check is on the whole surface.
    NominalFeature subject;

    std::vector<Member> members;
    Evidence evidence;
    /// Those of the check's feature.
    std::vector<const ActualFace*> faces;
    /// What speaks against the values. They then stand only if they fail anyway.
    std::optional<Diagnostic> doubt;
    double uncertainty = 0;
    /// The part of that which is the scanner's noise.
    double noise = 0;

    /// How much of a face must be seen: to say that all of it lies within a zone, or only to fit it.
    enum class Needs { WholeFace, Fit };
    const ActualFace& faceOf(const NominalPlace& place, Needs needs);
    /// Calls `work` for each face of a pattern, or once for both of a width. A member that cannot be measured is a
    /// doubt.
    void forEachMember(const std::function<void(std::span<const NominalPlace>)>& work);
    FeatureOfSize featureOfSize(std::span<const NominalPlace> places, Needs needs);
    ActualFeature featureOf(const NominalPlace& place, Wanted wanted);

    /// That of the check's datums. Without any, it is where the scan is aligned, or else all open.
    DatumFrame frame();
    /// Takes in a face whose highest or lowest points, or with `ofMean` whose fit, count `factor` times in a value.
    void addUncertainty(const ActualFace& face, double factor, bool ofMean = false);
    /// The same of the frame.
    void addFrameUncertainty(const glm::dvec3& place, double factor);
    void addEvidence(const ActualFace& face, const std::function<double(const SurfacePoint&)>& deviationOf);

    /// One for each of the subject's places.
    std::vector<Feature> features(Wanted wanted);
    /// The check's figure as these features give it, just as they would on a model.
    [[nodiscard]] double figureOf(std::span<const Feature> found) const;

private:
    double ofFaces_ = 0;
    double ofFrame_ = 0;
};

double coordinateOf(Evaluation& evaluation);
double lengthOf(Evaluation& evaluation);
double fittedSizeOf(Evaluation& evaluation);
double distanceOf(Evaluation& evaluation);
double angleOf(Evaluation& evaluation);

void evaluateRadius(Evaluation& evaluation);
void evaluateSize(Evaluation& evaluation);
void evaluateStraightness(Evaluation& evaluation);
void evaluateForm(Evaluation& evaluation);
void evaluateRoundness(Evaluation& evaluation);
void evaluateOrientation(Evaluation& evaluation);
void evaluatePosition(Evaluation& evaluation);
void evaluateProfile(Evaluation& evaluation);
void evaluateRunout(Evaluation& evaluation);
void evaluateDeviation(Evaluation& evaluation);

} // namespace partscope
