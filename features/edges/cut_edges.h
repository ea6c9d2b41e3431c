#pragma once

#include "features/faces/part_faces.h"
#include "geometry/slice/plane_cut.h"

#include <map>

namespace partscope {

/// The corners, lines and arcs of a section's outline on one part, in its frame. They lie on the shapes of the faces
/// that are cut, not on their facets. The faces must outlive this.
class CutEdges {
public:
    CutEdges(PartFaces& faces, const Plane& plane);

    /// The corner, or else the edge, within `reach` of a point.
    std::optional<PickedFeature> near(const glm::dvec3& point, double reach, const Progress& progress);

    /// Those of a kind that come within `reach` of a point.
    std::vector<PickedFeature> allNear(FeatureKind kind, const glm::dvec3& point, double reach,
                                       const Progress& progress);

private:
    /// A chain and a step of it.
    using Place = std::pair<std::size_t, std::ptrdiff_t>;

    /// Where the outline follows one face. There is no edge where that is neither straight nor round.
    struct Run {
        PartFaces::Found edge;
        std::vector<PartFaces::Found> corners;
    };

    [[nodiscard]] std::vector<Place> stepsNear(const glm::dvec3& point, double reach) const;
    std::shared_ptr<const Run> runAt(const Place& place, const Progress& progress);
    [[nodiscard]] PartFaces::Found edgeFeature(const CadEdge& curve, const PartFeature& face) const;
    [[nodiscard]] std::optional<double> roomBeside(const CadEdge& line, const glm::dvec3& outward) const;

    PartFaces* faces_;
    Plane plane_;
    std::vector<Chain> chains_;
    std::map<Place, std::shared_ptr<const Run>> runs_;
};

} // namespace partscope
