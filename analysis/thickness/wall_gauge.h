#pragma once

#include "analysis/thickness/thickness.h"

namespace partscope {

/// Measures walls of a closed part: the one definition of thickness. Points are relative to the mesh's origin, and
/// thicknesses are in the world. The body must outlive this.
class WallGauge {
public:
    /// `index` is one of the body's BVHs.
    WallGauge(const PlacedBody& part, const Bvh& index);

    /// Of infinite thickness if there is none.
    [[nodiscard]] Wall wallAt(std::uint32_t triangle, const glm::dvec3& point) const;

    /// Whether the point lies within another shell of the part, and so is on no wall's surface.
    [[nodiscard]] bool isBuried(std::uint32_t triangle, const glm::dvec3& point) const;

private:
    struct Passage {
        double t = INFINITY;
        std::uint32_t triangle = 0;
    };

    [[nodiscard]] glm::dvec3 normalOf(std::uint32_t triangle) const;
    /// The step that is, in the world, one millimetre square to a surface with this normal.
    [[nodiscard]] glm::dvec3 stepAlong(const glm::dvec3& normal) const;
    [[nodiscard]] Ray inwardFrom(std::uint32_t triangle, const glm::dvec3& point) const;
    /// Less those that it enters.
    [[nodiscard]] int shellsLeftBy(const Ray& ray) const;
    [[nodiscard]] Passage wayOut(Ray ray) const;
    /// `ray` starts on the exact surface, and `point` is on the triangles.
    [[nodiscard]] double thicknessTo(std::uint32_t triangle, const Ray& ray, double t, const glm::dvec3& point) const;
    /// Whether a far side that is not parallel makes a wall all the same.
    [[nodiscard]] bool isNoEdge(const Ray& ray, double t, const glm::dvec3& farNormal, double cosine) const;

    const Mesh& mesh_;
    const Bvh& index_;
    bool facesOutward_;
    /// Turns a normal into the direction that is square to its surface in the world.
    glm::dmat3 squaring_;
    double rounding_;
};

/// False if the mesh is in one piece, so that no point is buried.
bool mayHaveBuriedFaces(const Mesh& mesh);

} // namespace partscope
