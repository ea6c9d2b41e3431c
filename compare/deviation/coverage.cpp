#include "compare/deviation/coverage.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/query/surface_sample.h"
#include "geometry/vectors.h"

namespace partscope {
namespace {

ScalarField mapOf(const PlacedBody& part, std::uint32_t number, const ValueAt& valueAt, std::size_t triangles,
                  const Progress& progress) {
    FineMesh fine = fineMeshOf(*part.body, triangles, progress.step(0, 0.3));
    ScalarField map{std::move(fine.mesh)};
    const glm::dmat3 outward =
        glm::transpose(glm::inverse(glm::dmat3(part.transform))) * (isInsideOut(*part.body) ? -1.0 : 1.0);
    map.values.resize(map.mesh.positions.size());
    forEachBlock(map.values.size(), 1 << 12, progress.step(0.3, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const glm::dvec3 normal = directionOf(outward * glm::dvec3(map.mesh.normals[i]));
            map.values[i] = static_cast<float>(
                valueAt({0, part.inWorld(map.mesh.positions[i]), normal, {number, fine.sourceOfVertex[i]}})
                    .value_or(NAN));
        }
    });
    return map;
}

} // namespace

std::vector<ScalarField> deviationMapsOf(const LocalDeviation& local, const Progress& progress) {
    return mapsOf(
        local.nominal(), [&](const NominalPoint& place) { return local.at(place.point, place.normal); }, progress);
}

std::vector<ScalarField> mapsOf(const Nominal& nominal, const ValueAt& valueAt, const Progress& progress) {
    const std::span<const PlacedBody> parts = nominal.parts();
    const auto areaOfPart = [](const PlacedBody& part) {
        return part.body->area * std::pow(largestScale(glm::dmat3(part.transform)), 2);
    };
    double partsArea = 0;
    for (const PlacedBody& part : parts) {
        partsArea += areaOfPart(part);
    }
    constexpr double wantedTriangles = 300'000;
    std::vector<ScalarField> maps(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i].body->mesh.isCloud()) {
            const auto triangles = static_cast<std::size_t>(wantedTriangles * areaOfPart(parts[i]) / partsArea) + 1;
            maps[i] =
                mapOf(parts[i], static_cast<std::uint32_t>(i), valueAt, triangles, progress.share(i, parts.size()));
        }
    }
    return maps;
}

double unmeasuredShareOf(const LocalDeviation& local, const Progress& progress) {
    // Even if they were strewn at random, the standard error would be half a point.
    constexpr std::size_t count = 10'000;
    // Noise leaves fewer places than this without a point, at the corners of a complete scan.
    constexpr std::size_t mostByChance = count / 400;
    const std::vector<SurfaceSample> places = sampleSurface(local.nominal().facets(), count);
    std::atomic<std::size_t> missed = 0;
    forEachBlock(places.size(), 256, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            missed += local.at(places[i].point, places[i].normal) ? 0 : 1;
        }
    });
    return missed > mostByChance ? static_cast<double>(missed) / count : 0;
}

} // namespace partscope
