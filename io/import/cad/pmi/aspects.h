#pragma once

#include "io/import/cad/step/step_text.h"
#include "metrology/pmi/pmi.h"

#include <set>

namespace partscope::cad {

/// The ways in which an AP242 file leads from an annotation to the geometry that it is about.
class Aspects {
public:
    explicit Aspects(const StepText& text);

    struct Geometry {
        /// With only their entities.
        std::vector<AnnotatedFace> faces;
        bool isWholePart = false;
        /// The product definition shape that it is on.
        int shape = 0;
    };

    /// Of a shape aspect, of a dimension's, or of a product's shape.
    [[nodiscard]] Geometry geometryOf(int id, int side = 0) const;
    /// The aspects that a relationship leads from to this one.
    [[nodiscard]] std::vector<int> relatingTo(int id) const;
    /// The items of all that represents an entity's properties.
    [[nodiscard]] std::vector<int> propertyItemsOf(int id, std::string_view name = {}) const;
    [[nodiscard]] std::vector<int> itemsOfProperty(int property) const;
    /// In millimetres or degrees.
    [[nodiscard]] std::optional<double> measureOf(const StepEntity& measure) const;
    /// The millimetres in the unit of the representation that has this among its items.
    [[nodiscard]] double millimetresAt(int item) const;

private:
    using Links = std::unordered_map<int, std::vector<int>>;

    void addFacesBeside(int edge, int side, std::vector<AnnotatedFace>& faces) const;
    /// CATIA names a thread by the circles at its two ends.
    void addFacesOfThread(const StepEntity& curves, std::vector<AnnotatedFace>& faces) const;

    const StepText& text_;
    Links items_;
    Links related_;
    Links relating_;
    Links properties_;
    Links representations_;
    mutable std::optional<Links> facesAtEdge_;
    mutable int threadSearches_ = 0;
    std::unordered_map<int, int> representationOf_;
};

bool isTarget(const StepEntity& entity);
/// From the axes of an `AXIS2_PLACEMENT_3D` to those around it.
glm::dmat4 frameOf(const StepText& text, const StepEntity& placement);
/// That of a representation item, simple or complex.
QString itemNameOf(const StepEntity& item);

} // namespace partscope::cad
