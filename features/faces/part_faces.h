#pragma once

#include "features/edges/edges.h"
#include "geometry/query/near_points.h"

namespace partscope {

/// The faces of a part, in its frame, each worked out when it is first asked for. The body must outlive this.
class PartFaces {
public:
    using Found = std::shared_ptr<const PartFeature>;

    PartFaces(const Body& body, const Progress& progress);

    [[nodiscard]] const Body& body() const { return body_; }
    /// Null for a cloud.
    [[nodiscard]] const Surface* surface() const { return surface_ ? &*surface_ : nullptr; }
    [[nodiscard]] const PartEdges& edges() const { return edges_; }
    [[nodiscard]] double rounding() const { return rounding_; }
    const NearPoints& points(const Progress& progress);

    /// The face of a triangle or of a cloud's point. Null for a point that lies on no shape.
    Found at(std::uint32_t element, const Progress& progress);

    /// The shape that fits the points or vertices that the dabs cover, or null.
    Found under(std::span<const Dab> dabs, const Progress& progress);

    /// The points or vertices that a face consists of.
    std::vector<glm::dvec3> pointsOf(const PartFeature& face, const Progress& progress);

private:
    /// Triangles that meet smoothly.
    struct Stretch {
        std::vector<std::uint32_t> triangles;
        /// The number of the face that is all of it, and whether that is a cylinder.
        std::uint32_t whole = 0;
        bool isCylinder = false;
    };

    Found exactAt(std::uint32_t triangle, const Progress& progress);
    Found facetedAt(std::uint32_t triangle, const Progress& progress);
    Found scannedAt(std::uint32_t point, const Progress& progress);
    Stretch& stretchAt(std::uint32_t triangle, const Progress& progress);
    void orient(PartFeature& found, const std::vector<std::uint32_t>& vertices) const;
    Found keep(PartFeature found);

    const Body& body_;
    double rounding_;
    std::optional<Surface> surface_;
    /// Whether it may be a scan, and whether it is so fine that it can be nothing else.
    bool rough_ = true;
    bool scanned_ = true;
    PartEdges edges_;
    std::optional<NearPoints> points_;

    /// Each list starts with an empty entry, which the number 0 stands for.
    std::vector<Found> faces_{nullptr};
    std::vector<Stretch> stretches_{1};
    std::vector<std::uint32_t> faceOfTriangle_;
    std::vector<std::uint32_t> faceOfPoint_;
    std::vector<std::uint32_t> stretchOfTriangle_;
};

} // namespace partscope
