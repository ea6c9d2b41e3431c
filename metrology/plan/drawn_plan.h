#pragma once

#include "metrology/check_result.h"
#include "metrology/plan/nominal_features.h"

namespace partscope {

/// A plan as it lies on its nominal, with or without a scan.
struct DrawnPlan {
    /// By id: see `drawnCheckOf`.
    std::map<int, CheckResult> checks;
    /// By name, without those that are lost.
    std::map<std::string, NominalFeature> features;
};

DrawnPlan drawnPlanOf(const Plan& plan, const Design& design, const PartFinder& parts, const Progress& progress = {});

/// Where a leader to the feature can end, the best first. A hole's is at its mouth if its wall cannot be seen.
std::vector<glm::dvec3> leaderEndsOf(const NominalFeature& feature);

/// What these faces are as one feature: a width if they are two opposite ones.
NominalFeature featureOf(std::vector<NominalPlace> places);
PlanFeature planFeatureOf(const NominalFeature& feature);

/// A check without a tolerance yet, with the datums that a drawing would most likely give it.
Check likelyCheck(Quantity quantity, const std::string& feature, const Plan& plan);

} // namespace partscope
