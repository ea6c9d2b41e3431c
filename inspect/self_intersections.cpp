// After Möller, "A Fast Triangle-Triangle Intersection Test" (1997).

#include "inspect/self_intersections.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/spatial_index.h"

namespace partscope {
namespace {

struct FlatTriangle {
    std::array<glm::dvec3, 3> corners;
    glm::dvec3 normal;
    Box bounds;
    std::uint32_t number;
};

/// Slivers no wider than rounding have no plane to speak of.
void gather(const Mesh& mesh, std::span<const std::uint32_t> leaf, const Box& within, double tolerance,
            std::vector<FlatTriangle>& faces) {
    for (const std::uint32_t number : leaf) {
        FlatTriangle face{.corners = mesh.cornersOf(mesh.triangles[number]), .number = number};
        for (const glm::dvec3& corner : face.corners) {
            face.bounds.add(corner);
        }
        if (face.bounds.meets(within)) {
            face.normal = glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]);
            if (const double twiceArea = glm::length(face.normal); twiceArea > tolerance * face.bounds.diagonal()) {
                face.normal /= twiceArea;
                faces.push_back(face);
            }
        }
    }
}

/// The stretch along `line` where `face` meets the plane of `other`, if it reaches to both sides of it.
std::optional<glm::dvec2> passage(const FlatTriangle& face, const FlatTriangle& other, const glm::dvec3& line,
                                  double tolerance) {
    glm::dvec3 heights;
    for (int i = 0; i < 3; ++i) {
        heights[i] = glm::dot(face.corners[i] - other.corners[0], other.normal);
    }
    if (std::min({heights.x, heights.y, heights.z}) >= -tolerance ||
        std::max({heights.x, heights.y, heights.z}) <= tolerance) {
        return std::nullopt;
    }
    glm::dvec2 stretch(INFINITY, -INFINITY);
    for (int i = 0; i < 3; ++i) {
        const int next = (i + 1) % 3;
        if ((heights[i] > 0) != (heights[next] > 0)) {
            const double at = glm::dot(
                line, glm::mix(face.corners[i], face.corners[next], heights[i] / (heights[i] - heights[next])));
            stretch = {std::min(stretch.x, at), std::max(stretch.y, at)};
        }
    }
    return stretch;
}

bool cross(const FlatTriangle& a, const FlatTriangle& b, double tolerance) {
    if (!a.bounds.meets(b.bounds)) {
        return false;
    }
    const glm::dvec3 line = glm::cross(a.normal, b.normal);
    const auto first = passage(a, b, line, tolerance);
    const auto second = first ? passage(b, a, line, tolerance) : std::nullopt;
    // Lengths along `line` are shortened by the sine of the angle, just as rounding moves a shallow crossing further.
    return second && std::min(first->y, second->y) - std::max(first->x, second->x) > tolerance;
}

} // namespace

std::vector<std::uint32_t> crossingTriangles(const Mesh& mesh, const Progress& progress) {
    const double tolerance = roundingOf(mesh);
    const SpatialIndex index(mesh, progress.step(0, 0.3), 16);
    constexpr std::size_t blockSize = 256;
    std::vector<std::vector<std::uint32_t>> blocks(index.leafCount() / blockSize + 1);
    forEachBlock(index.leafCount(), blockSize, progress.step(0.3, 1), [&](std::size_t begin, std::size_t end) {
        std::vector<std::uint32_t>& found = blocks[begin / blockSize];
        std::vector<FlatTriangle> faces;
        for (std::size_t leaf = begin; leaf < end; ++leaf) {
            const Box& bounds = index.leafBounds(leaf);
            faces.clear();
            gather(mesh, index.leaf(leaf), bounds, tolerance, faces);
            const std::size_t own = faces.size();
            index.touching(bounds, [&](std::size_t other) {
                if (other > leaf) {
                    gather(mesh, index.leaf(other), bounds, tolerance, faces);
                }
            });
            const auto before = static_cast<std::ptrdiff_t>(found.size());
            for (std::size_t i = 0; i < own; ++i) {
                for (std::size_t k = i + 1; k < faces.size(); ++k) {
                    if (cross(faces[i], faces[k], tolerance)) {
                        found.insert(found.end(), {faces[i].number, faces[k].number});
                    }
                }
            }
            std::sort(found.begin() + before, found.end());
            found.erase(std::unique(found.begin() + before, found.end()), found.end());
        }
    });
    std::vector<std::uint32_t> all;
    for (const auto& block : blocks) {
        all.insert(all.end(), block.begin(), block.end());
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace partscope
