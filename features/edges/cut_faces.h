#pragma once

#include "features/part_feature.h"
#include "geometry/slice/section.h"

namespace partscope {

/// The flat faces that a section leaves on one part, in the part's frame.
class CutFaces {
public:
    CutFaces(const Body& body, const Plane& plane, const Progress& progress);

    /// Null where no closed outline surrounds the point.
    std::shared_ptr<const PartFeature> at(const glm::dvec3& point);

    /// The face that `at` finds there, with all its pieces, however many, and its outline.
    Feature whole(const glm::dvec3& point);

private:
    struct Loop {
        const std::vector<glm::dvec2>* points;
        Box bounds;
        /// Negative for a hole.
        double area = 0;
        glm::dvec2 moment{0};
        std::shared_ptr<const PartFeature> face;
    };

    [[nodiscard]] static bool surrounds(const Loop& loop, const glm::dvec2& point);
    Loop* loopAround(const glm::dvec3& point);
    [[nodiscard]] std::vector<const Loop*> rimOf(const Loop& outer) const;
    [[nodiscard]] glm::dvec3 lifted(const glm::dvec2& point) const;
    [[nodiscard]] PartFeature faceWithin(const Loop& outer) const;
    [[nodiscard]] std::vector<Corners> piecesWithin(const std::vector<const Loop*>& rim) const;

    Plane plane_;
    Section section_;
    std::vector<Loop> loops_;
};

} // namespace partscope
