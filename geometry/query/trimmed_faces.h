#pragma once

#include "geometry/query/facets.h"

namespace partscope {

/// What is known of the curve along a face's border. Each may be null.
struct BorderCurve {
    const CadEdge* edge;
    const CadFace* left;
    const CadFace* right;

    [[nodiscard]] bool is(CadEdge::Kind kind) const { return edge && edge->kind == kind; }
    [[nodiscard]] glm::dvec3 nearestTo(glm::dvec3 point) const;
    /// Appends what lies between the last of `points` and `to`, and then `to`.
    void follow(const glm::dvec3& to, double tolerance, std::vector<glm::dvec3>& points, int depth = 0) const;
};

/// A CAD part's exact surfaces, each cut off at its face's exact border. All is in the part's frame, and a foot's
/// `facet` is the part's triangle. The body must outlive this.
class TrimmedFaces {
public:
    /// Borders are followed to within `tolerance`.
    TrimmedFaces(const Body& body, double tolerance, const Progress& progress = {});

    /// No triangle is further than this from the face that it stands for.
    [[nodiscard]] double sag() const { return sag_; }
    /// How far a foot may be from the true shape: that of the borders, or of the triangles of freeform faces.
    [[nodiscard]] double error() const { return error_; }

    /// `near` are the triangles within four times `sag()` more than the nearest, in rising order. `outwardAtCorner`
    /// gives the angle-weighted normal at a vertex. None where the surfaces give no answer, as on a cylinder's axis.
    [[nodiscard]] std::optional<SignedFoot>
    footOf(const glm::dvec3& point, std::span<const std::uint32_t> near,
           const std::function<glm::dvec3(const glm::dvec3&)>& outwardAtCorner) const;

private:
    /// The stretch of a face's border that one side of a triangle stands for. The face is on its left.
    struct Border {
        std::vector<glm::dvec3> points;
        std::uint32_t triangle = 0;
        std::optional<std::uint32_t> beyond;
        BorderCurve curve;
        /// How far the points stray from the straight side.
        double bulge = 0;
    };

    struct OnBorder {
        const Border* border = nullptr;
        glm::dvec3 point{0};
        double distance = INFINITY;
        /// Away from the face, along its surface.
        glm::dvec3 away{0};
        bool atCorner = false;
    };

    void measureFaces();
    void traceBorders(const Topology& topology, const Progress& progress);
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const;
    [[nodiscard]] glm::dvec3 normalAt(std::uint32_t triangle, const glm::dvec3& place) const;
    [[nodiscard]] OnBorder nearestBorder(const glm::dvec3& point, std::span<const std::uint32_t> near,
                                         double reach) const;
    [[nodiscard]] std::optional<SignedFoot> footWithin(const glm::dvec3& point,
                                                       std::span<const std::uint32_t> near) const;

    const Mesh& mesh_;
    /// For each triangle; null where only the triangle is known.
    std::vector<const CadFace*> surfaces_;
    std::vector<Border> borders_;
    /// For each triangle and one more, the first of its borders.
    std::vector<std::uint32_t> firstBorders_;
    double tolerance_;
    double rounding_;
    double sag_ = 0;
    double error_ = 0;
};

} // namespace partscope
