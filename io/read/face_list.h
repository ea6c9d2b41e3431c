#pragma once

#include "geometry/mesh.h"
#include "geometry/progress.h"

#include <limits>
#include <span>

namespace partscope {

/// Stands for a texture coordinate that a corner does not have.
inline constexpr std::uint32_t noUv = std::numeric_limits<std::uint32_t>::max();

/// Polygons as fans of triangles, until the vertices are known and the concave ones can be cut properly.
struct FaceList {
    struct Polygon {
        std::uint32_t firstTriangle = 0;
        std::uint32_t cornerCount = 0;
    };

    std::vector<Triangle> triangles;
    /// Empty, or for each triangle its corners' texture coordinate numbers.
    std::vector<Triangle> uvTriangles;
    /// The faces with more than three corners.
    std::vector<Polygon> polygons;
    std::uint64_t shortFaces = 0;

    /// `uvCorners` is empty or as long as `corners`.
    void add(std::span<const std::uint32_t> corners, std::span<const std::uint32_t> uvCorners = {});
    void add(const FaceList& more);
};

/// Cuts again each polygon that its fan does not cover. Each keeps its stretch of the triangles.
void recutConcaveFaces(FaceList& faces, std::span<const glm::vec3> positions, const Progress& progress);
void recutConcaveFaces(FaceList& faces, std::span<const glm::dvec3> positions, const Progress& progress);

/// Gives the mesh's vertices their texture coordinates, and copies those that have several.
/// `uvTriangles` holds numbers into `uvs` for each of the mesh's triangles.
void applyCornerUvs(Mesh& mesh, std::span<const Triangle> uvTriangles, std::span<const glm::vec2> uvs);

} // namespace partscope
