#pragma once

#include "geometry/body.h"
#include "geometry/ray.h"

namespace partscope {

/// What is found from one place of a surface. Points are relative to the mesh's origin.
struct Gauging {
    /// Where it starts and ends; on CAD, on the exact faces.
    glm::dvec3 near{0};
    glm::dvec3 far{0};
    /// Of the largest ball that touches the surface there and fits within the material.
    double ball = 0;
    /// The ball, if the other side of a wall or wedge bounds it, or the way to a parallel side. Endless for neither.
    double thickness = INFINITY;
    /// The cosine of the angle by which the two sides miss being parallel.
    double parallelism = -1;
    /// Whether only a neighbouring face bounds the ball, as along every edge of a part.
    bool isNearEdge = true;
    /// Whether the ball is bounded by the corner of a thinner wall nearby, and not by what lies straight across.
    bool isBesideWall = false;
    std::uint32_t farTriangle = 0;

    [[nodiscard]] bool isWall() const;
    /// Whether its sides lean no more than a rib's.
    [[nodiscard]] bool isSlim() const;
};

/// From a triangle's very side, the way in would run along the next face, and might or might not meet it.
inline glm::dvec3 justInside(const Corners& corners, const glm::dvec3& point, double rounding) {
    const double size = 2 * areaOf(corners) / longestSideOf(corners);
    return glm::mix(point, middleOf(corners), std::min(0.3, 8 * rounding / size));
}

/// Measures the walls of a closed body whose triangles face outward and whose shells do not overlap: the one definition
/// of thickness. The body must outlive this.
class WallGauge {
public:
    WallGauge(const Body& body, const Progress& progress);

    WallGauge(const WallGauge&) = delete;

    /// At a point of a triangle.
    [[nodiscard]] Gauging at(std::uint32_t triangle, const glm::dvec3& point) const;
    /// Straight in from there to the far side, which is quick to find. Infinite if there is none.
    [[nodiscard]] double wayAcross(std::uint32_t triangle, const glm::dvec3& point) const;
    /// The least thickness that can be reached from there over the same side, in steps of at most `step`.
    [[nodiscard]] Gauging thinnestNear(std::uint32_t triangle, glm::dvec3 point, double step) const;
    /// From a point of an inside corner, whose faces have these outward normals: the web between it and what is nearest
    /// across the material. `along` is the direction of the corner's edge, and zero for a pit. It looks no further than
    /// `most`.
    [[nodiscard]] Gauging across(const glm::dvec3& point, std::span<const glm::dvec3> normals, const glm::dvec3& along,
                                 double most) const;
    /// Of a thinnest place. A rib has flat sides that lean more than a wall's, and end before they meet.
    [[nodiscard]] bool isWallOrRib(const Gauging& place) const;

    /// Of unit length; zero for a triangle too narrow to have one.
    [[nodiscard]] glm::dvec3 normalOf(std::uint32_t triangle) const;
    /// What is thinner has run out to nothing.
    [[nodiscard]] double nothing() const { return 20 * rounding_; }

private:
    struct Contact {
        double distance = INFINITY;
        glm::dvec3 point{0};
        std::uint32_t triangle = 0;
        bool isAside = false;
    };

    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const { return mesh_.cornersOf(mesh_.triangles[triangle]); }
    [[nodiscard]] glm::dvec3 inIndex(const glm::dvec3& vector) const { return grain_ ? vector * *grain_ : vector; }
    [[nodiscard]] Contact wayOut(const glm::dvec3& point, const glm::dvec3& inward) const;
    /// The ball's diameter, and where else it touches. It starts as the ball through `contact`.
    [[nodiscard]] Contact shrunk(const glm::dvec3& point, const glm::dvec3& inward, Contact contact) const;
    /// The same on a CAD part's exact face, for a ball that starts `sag` from its triangle.
    [[nodiscard]] Contact onExactFace(const glm::dvec3& point, const glm::dvec3& inward, const Contact& contact,
                                      double sag) const;
    [[nodiscard]] double sagOf(std::uint32_t triangle) const;

    const Mesh& mesh_;
    /// The index is in these axes.
    std::optional<glm::dmat3> grain_;
    Bvh turnedIndex_;
    const Bvh& index_;
    double rounding_;
};

} // namespace partscope
