#include "analysis/thickness/thickness_map.h"

#include "analysis/thickness/wall_gauge.h"
#include "geometry/parallel.h"
#include "geometry/query/closest.h"

namespace partscope {
namespace {

/// Neighbours on one wall differ by less than this share.
constexpr double speckleContrast = 0.25;

constexpr float noValue = std::numeric_limits<float>::quiet_NaN();

/// For each vertex, the largest triangle at it: the one whose normal is surest.
std::vector<std::uint32_t> largestAtEachVertex(const Mesh& mesh) {
    std::vector<std::uint32_t> largest(mesh.positions.size());
    std::vector<float> sizes(mesh.positions.size(), -1);
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto size = static_cast<float>(areaOf(mesh.cornersOf(mesh.triangles[triangle])));
        for (const std::uint32_t vertex : mesh.triangles[triangle]) {
            if (size > sizes[vertex]) {
                sizes[vertex] = size;
                largest[vertex] = triangle;
            }
        }
    }
    return largest;
}

/// From a rim itself, the way in would run along the next face, and might or might not meet it.
glm::dvec3 justInside(const Corners& corners, const glm::dvec3& point, double share) {
    return glm::mix(point, middleOf(corners), share);
}

bool areAlike(float a, float b) {
    return (std::isnan(a) && std::isnan(b)) || std::abs(a - b) <= speckleContrast * std::min(a, b);
}

/// A vertex that is unlike all its neighbours takes the value of one of them.
void despeckle(ScalarField& map) {
    std::vector<float> replacements = map.values;
    std::vector<bool> supported(map.values.size());
    for (const Triangle& triangle : map.mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const float next = map.values[triangle[(i + 1) % 3]];
            const float previous = map.values[triangle[(i + 2) % 3]];
            if (areAlike(map.values[triangle[i]], next) || areAlike(map.values[triangle[i]], previous)) {
                supported[triangle[i]] = true;
            } else if (areAlike(next, previous)) {
                replacements[triangle[i]] = next;
            }
        }
    }
    for (std::size_t vertex = 0; vertex < map.values.size(); ++vertex) {
        map.values[vertex] = supported[vertex] ? map.values[vertex] : replacements[vertex];
    }
}

std::optional<double> measured(const WallGauge& gauge, std::uint32_t triangle, const glm::dvec3& point,
                               bool mayBeBuried) {
    const double thickness = gauge.wallAt(triangle, point).thickness;
    return std::isfinite(thickness) && !(mayBeBuried && gauge.isBuried(triangle, point)) ? std::optional(thickness)
                                                                                         : std::nullopt;
}

} // namespace

ScalarField thicknessMapOf(const PlacedBody& part, const Progress& progress, std::size_t wanted) {
    const Mesh& mesh = part.body->mesh;
    FineMesh fine = fineMeshOf(*part.body, wanted, progress.step(0, 0.2));
    std::vector<float> values(fine.mesh.positions.size(), noValue);
    if (part.body->solidity.volume) {
        const WallGauge gauge(part, part.body->fineBvh(progress.step(0.2, 0.3)));
        const bool mayBeBuried = mayHaveBuriedFaces(mesh);
        const std::vector<std::uint32_t> largest = largestAtEachVertex(fine.mesh);
        forEachBlock(values.size(), 4096, progress.step(0.3, 1), [&](std::size_t begin, std::size_t end) {
            for (std::size_t vertex = begin; vertex < end; ++vertex) {
                const std::uint32_t piece = largest[vertex];
                const glm::dvec3 point =
                    justInside(fine.mesh.cornersOf(fine.mesh.triangles[piece]), fine.mesh.positions[vertex], 0.3);
                const auto thickness = measured(gauge, fine.sourceOfTriangle[piece], point, mayBeBuried);
                values[vertex] = thickness ? static_cast<float>(*thickness) : noValue;
            }
        });
    }
    ScalarField map{std::move(fine.mesh), std::move(values)};
    despeckle(map);
    return map;
}

std::optional<double> thicknessAt(const PlacedBody& part, std::uint32_t triangle, const glm::dvec3& worldPoint) {
    const Body& body = *part.body;
    if (!body.solidity.volume || triangle >= body.mesh.triangles.size()) {
        return std::nullopt;
    }
    const Corners corners = body.mesh.cornersOf(body.mesh.triangles[triangle]);
    const glm::dvec3 local = glm::dvec3(glm::inverse(part.transform) * glm::dvec4(worldPoint, 1)) - body.mesh.origin;
    return measured(WallGauge(part, body.coarseBvh()), triangle,
                    justInside(corners, closestOnTriangle(corners, local), 1e-8), true);
}

} // namespace partscope
