#pragma once

#include "metrology/design.h"
#include "metrology/plan/plan.h"

namespace partscope {

/// One place of a plan's feature, as it is on the nominal now.
struct NominalPlace {
    PartAnchor anchor;
    /// In the world.
    Feature feature;
    /// None for a spot, an edge or a corner.
    std::optional<PartFace> face;
};

struct NominalFeature {
    PlanFeature::Form form = PlanFeature::Form::At;
    std::vector<NominalPlace> places;

    /// A width's, or that of the first place if it is a cylinder or a sphere.
    [[nodiscard]] std::optional<double> size() const;
    /// Whether the material lies outside it, as around a hole or a slot.
    [[nodiscard]] bool isInternal() const;
};

/// Finds a plan's features on its nominal, each once. Its arguments must outlive it.
class NominalFeatures {
public:
    /// With a `symmetry` of the nominal, each place is taken where that puts it.
    NominalFeatures(const Plan& plan, const Design& design, PartFinder parts, Progress progress,
                    std::optional<glm::dmat4> symmetry = {});

    // These throw `Refusal` for a feature that is lost.
    const NominalFeature& operator[](const std::string& name);
    /// The places of all the check's features, in turn.
    NominalFeature of(const Check& check);
    /// What up to three places tell on the nominal.
    [[nodiscard]] Reading read(std::span<const NominalPlace> places) const;

private:
    [[nodiscard]] PartAnchor anchorAt(const glm::dvec3& point, const std::optional<Anchor>& like,
                                      const std::string& name) const;
    [[nodiscard]] NominalPlace placeOf(const FeaturePlace& place, bool isTarget, const std::string& name) const;

    const Plan& plan_;
    const Design& design_;
    PartFinder parts_;
    Progress progress_;
    std::optional<glm::dmat4> symmetry_;
    std::map<std::string, NominalFeature> known_;
};

/// Whether two flat faces are parallel, and face each other or away from each other.
bool areOpposed(const Feature& first, const Feature& second);

/// The kinds of check that a drawing can put on such a feature, the most usual first.
std::vector<Quantity> checksFor(const NominalFeature& feature);

std::vector<NominalPlace> allFacesOf(const Part& part, Measurer& measurer, const Progress& progress = {});

/// The faces of its part that are the same as this one but for where they are, itself first: holes or pins of its
/// diameter and length, or flat faces in its plane.
std::vector<NominalPlace> facesLike(const PartAnchor& anchor, const Part& part, Measurer& measurer,
                                    const Progress& progress = {});

} // namespace partscope
