// After Möller, "A Fast Triangle-Triangle Intersection Test" (1997).

#include "analysis/health/self_intersections.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/query/grain.h"

namespace partscope {
namespace {

using Segment = std::array<glm::dvec3, 2>;

struct FlatTriangle {
    Corners corners;
    glm::dvec3 normal;
    Box bounds;
    std::uint32_t number;

    /// False for a sliver no wider than rounding, which has no plane to speak of.
    bool findNormal(double tolerance) {
        normal = crossOfSides(corners);
        const double twiceArea = glm::length(normal);
        normal *= 1 / twiceArea;
        return twiceArea > tolerance * bounds.diagonal();
    }
};

FlatTriangle flatTriangle(const Corners& corners, std::uint32_t number = 0) {
    return {corners, {}, boxAround(corners), number};
}

void gather(const Mesh& mesh, const std::optional<glm::dmat3>& grain, std::span<const std::uint32_t> leaf,
            const Box& within, double tolerance, std::vector<FlatTriangle>& faces) {
    for (const std::uint32_t number : leaf) {
        const Corners corners = mesh.cornersOf(mesh.triangles[number]);
        FlatTriangle face = flatTriangle(grain ? turnedTo(*grain, corners) : corners, number);
        if (face.bounds.meets(within) && face.findNormal(tolerance)) {
            faces.push_back(face);
        }
    }
}

/// What lies in one plane does not cross, though the boxes of a fan's triangles all meet.
bool areFlatTogether(Box box, const Box& other, double tolerance) {
    box.add(other);
    return glm::any(glm::lessThan(box.size(), glm::dvec3(tolerance)));
}

/// Of the corners of `face` over the plane of `other`, if it reaches to both sides of it.
std::optional<glm::dvec3> heightsAcross(const FlatTriangle& face, const FlatTriangle& other, double tolerance) {
    const auto height = [&](std::size_t i) { return glm::dot(face.corners[i] - other.corners[0], other.normal); };
    const glm::dvec3 heights(height(0), height(1), height(2));
    const bool across = std::min(heights.x, std::min(heights.y, heights.z)) < -tolerance &&
                        std::max(heights.x, std::max(heights.y, heights.z)) > tolerance;
    return across ? std::optional(heights) : std::nullopt;
}

/// Where the heights are zero, running along `line`.
Segment passage(const FlatTriangle& face, const glm::dvec3& heights, const glm::dvec3& line) {
    Segment ends{};
    for (int i = 0; i < 3; ++i) {
        const int next = (i + 1) % 3;
        if ((heights[i] > 0) != (heights[next] > 0)) {
            ends[heights[i] > 0 ? 0 : 1] =
                glm::mix(face.corners[i], face.corners[next], heights[i] / (heights[i] - heights[next]));
        }
    }
    return glm::dot(ends[1] - ends[0], line) >= 0 ? ends : Segment{ends[1], ends[0]};
}

std::optional<Segment> sharedSegment(const FlatTriangle& a, const FlatTriangle& b, double tolerance) {
    const auto heightsOfA = heightsAcross(a, b, tolerance);
    const auto heightsOfB = heightsOfA ? heightsAcross(b, a, tolerance) : std::nullopt;
    if (!heightsOfB) {
        return std::nullopt;
    }
    const glm::dvec3 line = glm::cross(a.normal, b.normal);
    const Segment first = passage(a, *heightsOfA, line);
    const Segment second = passage(b, *heightsOfB, line);
    const Segment shared{glm::dot(first[0] - second[0], line) > 0 ? first[0] : second[0],
                         glm::dot(first[1] - second[1], line) < 0 ? first[1] : second[1]};
    // Lengths along `line` are shortened by the sine of the angle, just as rounding moves a shallow crossing further.
    return glm::dot(shared[1] - shared[0], line) > tolerance ? std::optional(shared) : std::nullopt;
}

} // namespace

std::optional<Segment> crossingOf(const Corners& first, const Corners& second, double tolerance) {
    FlatTriangle a = flatTriangle(first);
    FlatTriangle b = flatTriangle(second);
    return a.bounds.meets(b.bounds) && a.findNormal(tolerance) && b.findNormal(tolerance)
               ? sharedSegment(a, b, tolerance)
               : std::nullopt;
}

void forEachCrossing(const Mesh& mesh, const Progress& progress,
                     const std::function<void(std::uint32_t, std::uint32_t)>& visit) {
    const double tolerance = roundingOf(mesh);
    constexpr std::size_t leafSize = 16;
    const std::optional<glm::dmat3> grain = grainOf(mesh);
    const Bvh index =
        grain ? bvhAlong(*grain, mesh, progress.step(0, 0.3), leafSize) : Bvh(mesh, progress.step(0, 0.3), leafSize);
    forEachBlock(index.leafCount(), 256, progress.step(0.3, 1), [&](std::size_t begin, std::size_t end) {
        std::vector<FlatTriangle> faces;
        for (std::size_t leaf = begin; leaf < end; ++leaf) {
            const Box bounds = index.leafBounds(leaf);
            faces.clear();
            gather(mesh, grain, index.leaf(leaf), bounds, tolerance, faces);
            const std::size_t own = faces.size();
            index.touching(bounds, [&](std::size_t other) {
                if (other > leaf && !areFlatTogether(bounds, index.leafBounds(other), tolerance)) {
                    gather(mesh, grain, index.leaf(other), bounds, tolerance, faces);
                }
            });
            for (std::size_t i = 0; i < own; ++i) {
                for (std::size_t k = i + 1; k < faces.size(); ++k) {
                    if (faces[i].bounds.meets(faces[k].bounds) && sharedSegment(faces[i], faces[k], tolerance)) {
                        visit(faces[i].number, faces[k].number);
                    }
                }
            }
        }
    });
}

} // namespace partscope
