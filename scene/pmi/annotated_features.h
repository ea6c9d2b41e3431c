#pragma once

#include "scene/scene.h"

namespace partscope {

/// Turns the faces that a model's annotations name into a plan's features. The scene must outlive this.
class AnnotatedFeatures {
public:
    AnnotatedFeatures(const Scene& scene, int model);

    struct Subject {
        /// Without places if the annotation has no faces that suit it.
        PlanFeature feature;
        Quantity quantity = Quantity::Size;
        /// Whether it names loose faces that mark an area of the part's.
        bool isArea = false;
    };

    [[nodiscard]] Subject subjectOf(const Annotation& annotation) const;
    /// With those of its targets.
    [[nodiscard]] PlanFeature datumFeatureOf(const Annotation& datum) const;
    /// The faces of the general tolerance's part that other tolerances locate or size.
    [[nodiscard]] PlanFeature exceptionsTo(const Annotation& general) const;

private:
    /// In the model's own coordinates.
    struct Face {
        CadFace surface;
        glm::dvec3 point{0};
        glm::dvec3 centre{0};
        int side = 0;
        bool isArea = false;
    };

    [[nodiscard]] std::vector<Face> facesOf(const Annotation& annotation, bool byEdge) const;
    [[nodiscard]] static std::vector<Face> widthsAmong(std::vector<Face> faces, std::optional<double> width);
    [[nodiscard]] static std::vector<Face> endsOf(const std::vector<Face>& faces, const Annotation& dimension);
    [[nodiscard]] static PlanFeature featureAt(const std::vector<Face>& faces,
                                               PlanFeature::Form form = PlanFeature::Form::At);

    const Scene& scene_;
    int model_;
    const Pmi& pmi_;
};

} // namespace partscope
