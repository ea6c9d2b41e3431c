#pragma once

#include "geometry/ray.h"
#include "metrology/actual/actual_features.h"
#include "metrology/datums/datum_frame.h"
#include "metrology/plan/nominal_features.h"

namespace partscope {

/// A frame of a plan, with what it rests on.
struct PlanFrame : DatumFrame {
    std::vector<const ActualFace*> faces;

    /// The nominal axis of its first round datum.
    std::optional<Ray> axis;
    /// The nominal of its first flat one.
    std::optional<Plane> base;

    /// How far its datums' noise can move it at a place.
    [[nodiscard]] double uncertaintyAt(const glm::dvec3& place) const;
};

/// The least and the greatest size that a plan allows a face. None if no size check has both.
std::optional<std::pair<double, double>> sizeLimitsOf(const NominalPlace& place, const Plan& plan,
                                                      NominalFeatures& features);

/// Builds the frames of a plan's checks, each once. Its arguments must outlive it.
class PlanFrames {
public:
    PlanFrames(const Plan& plan, const Design& design, NominalFeatures& nominal, ActualFeatures& actual)
        : plan_(plan), design_(design), nominal_(nominal), actual_(actual) {}

    /// Throws `Refusal` if a datum is lost or was not seen.
    const PlanFrame& operator[](const std::vector<DatumReference>& datums);

private:
    void add(DatumFeature& datum, PlanFrame& frame, const NominalFeature& feature);
    void addBoundaries(DatumFeature& datum, const NominalFeature& feature, std::span<const DatumReference> upTo);
    [[nodiscard]] double zoneOn(const NominalPlace& place, std::span<const DatumReference> upTo) const;

    const Plan& plan_;
    const Design& design_;
    NominalFeatures& nominal_;
    ActualFeatures& actual_;
    std::map<std::vector<DatumReference>, PlanFrame> frames_;
};

} // namespace partscope
