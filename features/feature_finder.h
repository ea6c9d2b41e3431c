#pragma once

#include "features/edges/cut_edges.h"
#include "features/edges/cut_faces.h"

#include <list>

namespace partscope {

/// Finds a part's features, in its frame, and remembers them. The body must outlive this.
class FeatureFinder {
public:
    explicit FeatureFinder(const Body& body, const Progress& progress = {}) : faces_(body, progress) {}
    FeatureFinder(const FeatureFinder&) = delete;
    FeatureFinder& operator=(const FeatureFinder&) = delete;

    /// The corner, or else the edge, within `reach` of a point on a triangle, or else its face. For a cloud's point,
    /// its face or else itself.
    PickedFeature at(std::uint32_t element, const glm::dvec3& point, double reach, const Progress& progress = {});

    /// The same on a section. None beside an outline that is open.
    std::optional<PickedFeature> onCut(const Plane& plane, const glm::dvec3& point, double reach,
                                       const Progress& progress = {});

    /// The shape that fits what the dabs cover.
    std::optional<PickedFeature> under(std::span<const Dab> dabs, const Progress& progress = {});

    /// With `Anchor::room` for a flat face too.
    [[nodiscard]] Anchor anchorFor(const PickedFeature& picked) const;

    /// The anchor's feature, which may have been picked on an earlier state of the part. None if it is lost.
    std::optional<PickedFeature> again(const Anchor& anchor, const Progress& progress = {});

    /// With all its pieces, however many, and its outline.
    Feature whole(const PickedFeature& picked, const Progress& progress = {});

    /// The faces with a triangle within `reach` of the first point, and a shape that passes through all the points.
    std::vector<PartFaces::Found> facesThrough(PointSpan points, double reach, const Progress& progress = {});

private:
    struct Cut {
        Plane plane;
        CutEdges edges;
        std::optional<CutFaces> faces;
    };

    Cut& cutBy(const Plane& plane);
    CutFaces& facesOf(Cut& cut, const Progress& progress);
    std::optional<PickedFeature> search(const Anchor& anchor, const Progress& progress);
    std::vector<PickedFeature> facesLike(const Anchor& anchor, const Progress& progress);
    std::vector<std::uint32_t> seedsFor(const Anchor& anchor, const Progress& progress);
    [[nodiscard]] PickedFeature nearestOn(const PartFaces::Found& face, const glm::dvec3& point) const;
    [[nodiscard]] double tolerance() const;

    PartFaces faces_;
    /// The one used last comes first.
    std::list<Cut> cuts_;
    std::list<std::pair<Anchor, std::optional<PickedFeature>>> known_;
};

} // namespace partscope
