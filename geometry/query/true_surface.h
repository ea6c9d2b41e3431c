#pragma once

#include "geometry/query/world_triangles.h"

namespace partscope {

/// The place on a surface that is nearest to some point.
struct Foot {
    glm::dvec3 point{0};
    /// Negative if that point is in the material.
    double distance = INFINITY;
    std::uint32_t triangle = 0;
    /// How far the true surface may be from here: not zero where a CAD face is known only by its triangles.
    double doubt = 0;
};

/// A part's surface in the world: a mesh's triangles, or a CAD part's exact faces as far as they reach.
class TrueSurface {
public:
    explicit TrueSurface(const PlacedBody& part, const Progress& progress = {});

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] const WorldTriangles& triangles() const { return triangles_; }
    [[nodiscard]] bool isClosed() const { return body_.solidity.volume.has_value(); }
    /// How far the triangles stray from the surface, at most.
    [[nodiscard]] double sag() const { return sag_; }
    [[nodiscard]] double rounding() const { return rounding_; }
    /// Its CAD face's number; zero on a mesh.
    [[nodiscard]] std::size_t faceNumberOf(std::uint32_t triangle) const;

    [[nodiscard]] Foot footOf(const glm::dvec3& point) const;
    /// The same without the sign, which is quicker.
    [[nodiscard]] Foot nearestTo(const glm::dvec3& point) const { return nearest(point).foot; }

private:
    struct Candidate {
        Foot foot;
        /// The distance with its sign, where the exact faces decide it.
        std::optional<double> signedDistance;
    };

    /// A triangle's side that is on the rim of its face.
    struct Border {
        std::uint32_t triangle;
        glm::dvec3 from;
        glm::dvec3 to;
        /// Square to the side, into the triangle.
        glm::dvec3 inward;
        /// The face beyond, if it is exact and meets at an angle.
        const CadFace* beyond;
        /// A rim that a freeform face shapes is known only by its chords.
        double doubt = 0;
    };

    void readFaces(const PlacedBody& part, const Progress& progress);
    [[nodiscard]] const CadFace* exactFace(std::uint32_t triangle) const;
    [[nodiscard]] Candidate onTriangle(std::uint32_t triangle, const glm::dvec3& point) const;
    [[nodiscard]] std::vector<Border> bordersAmong(std::span<const std::uint32_t> triangles) const;
    [[nodiscard]] Candidate onBorder(const Border& border, const glm::dvec3& point) const;
    [[nodiscard]] Candidate onFace(std::span<const std::uint32_t> triangles, const glm::dvec3& point) const;
    [[nodiscard]] Candidate nearest(const glm::dvec3& point) const;

    const Body& body_;
    WorldTriangles triangles_;
    double rounding_;
    double sag_ = 0;
    /// The rest is empty for a mesh. These are in the world, and freeform if the part is stretched unevenly.
    std::vector<CadFace> faces_;
    std::vector<double> doubtOfFace_;
    std::vector<std::uint32_t> faceOfTriangle_;
    std::vector<Triangle> neighbours_;
};

} // namespace partscope
