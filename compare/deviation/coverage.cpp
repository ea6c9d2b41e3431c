#include "compare/deviation/coverage.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/vectors.h"

namespace partscope {
namespace {

/// Appends the part, with enough vertices to paint on, where it stands and wound outward.
void addPart(Mesh& whole, const PlacedBody& part, std::size_t wanted, const Progress& progress) {
    const Mesh fine = fineMeshOf(part.body->mesh, wanted, progress).mesh;
    const glm::dmat3 linear(part.transform);
    const bool insideOut = isInsideOut(*part.body);
    const bool turned = (glm::determinant(linear) < 0) != insideOut;
    const glm::dmat3 forNormals = glm::transpose(glm::inverse(linear)) * (insideOut ? -1.0 : 1.0);
    const auto first = static_cast<std::uint32_t>(whole.positions.size());
    for (std::size_t i = 0; i < fine.positions.size(); ++i) {
        whole.positions.emplace_back(part.inWorld(fine.positions[i]) - whole.origin);
        whole.normals.emplace_back(directionOf(forNormals * glm::dvec3(fine.normals[i])));
    }
    for (const auto& [a, b, c] : fine.triangles) {
        whole.triangles.push_back({first + a, first + (turned ? c : b), first + (turned ? b : c)});
    }
}

} // namespace

Coverage coverageOf(const LocalDeviation& local, const Progress& progress) {
    const std::span<const PlacedBody> parts = local.nominal().parts();
    const auto areaOfPart = [](const PlacedBody& part) {
        return part.body->area * std::pow(largestScale(glm::dmat3(part.transform)), 2);
    };
    double partsArea = 0;
    for (const PlacedBody& part : parts) {
        partsArea += areaOfPart(part);
    }
    Coverage coverage;
    auto& [mesh, values] = coverage.field;
    mesh.origin = local.nominal().bounds().centre();
    constexpr double wantedTriangles = 300'000;
    for (const PlacedBody& part : parts) {
        if (!part.body->mesh.isCloud()) {
            addPart(mesh, part, static_cast<std::size_t>(wantedTriangles * areaOfPart(part) / partsArea) + 1,
                    progress.silent());
        }
        coverage.starts.push_back({static_cast<std::uint32_t>(mesh.positions.size()), mesh.triangles.size()});
    }
    values.resize(mesh.positions.size());
    forEachBlock(values.size(), 1 << 12, progress.step(0.3, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const auto distance = local.at(mesh.origin + glm::dvec3(mesh.positions[i]), mesh.normals[i]);
            values[i] = static_cast<float>(distance.value_or(NAN));
        }
    });
    double area = 0;
    double missed = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const double share = areaOf(mesh.cornersOf(triangle));
        for (const std::uint32_t vertex : triangle) {
            area += share;
            missed += std::isnan(values[vertex]) ? share : 0;
        }
    }
    coverage.notMeasured = missed / area;
    return coverage;
}

} // namespace partscope
