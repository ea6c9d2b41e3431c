#include "compare/deviation/actual_samples.h"

#include "compare/sheet/facing.h"
#include "geometry/extent.h"
#include "geometry/query/surface_sample.h"

namespace partscope {
namespace {

constexpr std::size_t wantedSamples = 100'000;
/// Of the nominal's size: a longer side could pass over a whole feature between its vertices.
constexpr double largeTriangle = 1.0 / 50;
/// However small the large triangles of a dense mesh are in all, they get this many samples.
constexpr double fewestSamples = 1000;

bool isExact(const Scan& actual) {
    return actual.isSurface() && std::ranges::all_of(actual.parts(), [](const PlacedBody& part) {
               return part.body->mesh.cad && uniformScale(glm::dmat3(part.transform));
           });
}

/// Calls `visit(corners, area, isLarge)` for each triangle, in the world.
template <typename Visit>
void forEachTriangle(const Nominal& nominal, const Scan& actual, const Visit& visit) {
    const double longest = largeTriangle * nominal.bounds().diagonal();
    for (const PlacedBody& part : actual.parts()) {
        for (const Triangle& triangle : part.body->mesh.triangles) {
            const Corners corners = part.cornersInWorld(triangle);
            visit(corners, areaOf(corners), longestSideOf(corners) > longest);
        }
    }
}

struct Areas {
    double whole = 0;
    double ofLarge = 0;

    [[nodiscard]] bool mostlyLarge() const { return ofLarge > whole / 2; }
};

Areas areasOf(const Nominal& nominal, const Scan& actual) {
    Areas areas;
    forEachTriangle(nominal, actual, [&](const Corners&, double area, bool isLarge) {
        areas.whole += area;
        areas.ofLarge += isLarge ? area : 0;
    });
    return areas;
}

std::shared_ptr<ActualSamples> measured(PointSpan points, const Nominal& nominal, const DeviationLimits& limits,
                                        const Progress& progress, std::vector<glm::vec3> normals = {}) {
    if (points.empty()) {
        return nullptr;
    }
    Mesh cloud{.origin = meanOf(points), .normals = std::move(normals)};
    for (const glm::dvec3& point : points) {
        cloud.positions.emplace_back(point - cloud.origin);
    }
    auto body = std::make_unique<const Body>(prepareBody(std::move(cloud), Purpose::Measuring, progress.silent()));
    const Scan scan(std::array{PlacedBody{body.get()}});
    Deviation deviation = deviationOf(nominal, scan, limits, progress);
    // The points were rounded to floats, which must not set a model apart from itself.
    const double rounding = 2e-7 * nominal.bounds().diagonal();
    std::ranges::replace_if(
        deviation.distances, [&](double distance) { return std::abs(distance) < rounding; }, 0.0F);
    return std::make_shared<ActualSamples>(ActualSamples{std::move(body), scan, std::move(deviation)});
}

std::shared_ptr<ActualSamples> onExactFaces(const Nominal& nominal, const Scan& actual, const DeviationLimits& limits,
                                            const Progress& progress) {
    const Nominal surface(actual.parts(), progress.step(0, 0.2));
    std::vector<glm::dvec3> points;
    std::vector<bool> freeform;
    for (const SurfaceSample& sample : sampleSurface(surface.facets(), wantedSamples)) {
        progress.throwIfCancelled();
        const NominalPoint place = *surface.closestTo(sample.point);
        points.push_back(place.point);
        freeform.push_back(!exactFaceOf(actual.parts()[place.on.part].body->mesh, place.on.triangle));
    }
    auto samples = measured(points, nominal, limits, progress.step(0.6, 1));
    // On a freeform face the points are on triangles, whose own error must not pass for deviation.
    const double error = 2 * (surface.surfaceError() + nominal.surfaceError());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (freeform[i] && std::abs(samples->deviation.distances[i]) <= error) {
            samples->deviation.distances[i] = 0;
        }
    }
    return samples;
}

std::shared_ptr<ActualSamples> onTriangles(const Nominal& nominal, const Scan& actual, const DeviationLimits& limits,
                                           const Progress& progress) {
    const Areas areas = areasOf(nominal, actual);
    if (!std::isnormal(areas.ofLarge)) {
        return nullptr;
    }
    std::vector<Corners> sampled;
    forEachTriangle(nominal, actual, [&](const Corners& at, double, bool isLarge) {
        if (isLarge || areas.mostlyLarge()) {
            sampled.push_back(at);
        }
    });
    const double count =
        areas.mostlyLarge() ? wantedSamples : std::max(wantedSamples * areas.ofLarge / areas.whole, fewestSamples);
    const auto places = sampleSurface(
        sampled.size(), [&](std::uint32_t i) { return sampled[i]; }, static_cast<std::size_t>(count));

    std::vector<glm::dvec3> points;
    std::vector<glm::vec3> normals;
    std::vector<Corners> triangles;
    for (const SurfaceSample& place : places) {
        points.push_back(place.point);
        normals.emplace_back(place.normal);
        triangles.push_back(sampled[place.triangle]);
    }
    auto samples = measured(points, nominal, limits, progress, normals);
    if (samples) {
        samples->allOver = areas.mostlyLarge() && actual.isSurface();
        samples->triangles = std::move(triangles);
    }
    return samples;
}

} // namespace

std::shared_ptr<ActualSamples> actualSamplesOf(const Nominal& nominal, const Scan& actual,
                                               const DeviationLimits& limits, const Progress& progress) {
    return (isExact(actual) ? onExactFaces : onTriangles)(nominal, actual, limits, progress);
}

ScalarField deviationMapOf(const PlacedBody& part, const Nominal& nominal, const DeviationLimits& limits, bool facing,
                           std::size_t fineness, const Progress& progress) {
    const Mesh& mesh = part.body->mesh;
    FineMesh fine = fineMeshOf(*part.body, fineness, progress.step(0, 0.3));
    const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(part.transform)));
    std::vector<glm::dvec3> points;
    std::vector<glm::vec3> normals;
    for (std::size_t i = 0; i < fine.mesh.positions.size(); ++i) {
        const glm::dvec3 point = mesh.origin + glm::dvec3(fine.mesh.positions[i]);
        const CadFace* face = exactFaceOf(mesh, fine.sourceOfVertex[i]);
        points.push_back(movedBy(part.transform, face ? projectedOnto(*face, point) : point));
        normals.emplace_back(directionOf(turn * glm::dvec3(fine.mesh.normals[i])));
    }
    const auto samples = measured(points, nominal, limits, progress.step(0.3, 1), normals);
    if (samples && facing && !mesh.cad) {
        matchByFacing(samples->deviation, nominal, samples->scan, progress.silent());
    }
    return {std::move(fine.mesh), samples ? std::move(samples->deviation.distances) : std::vector<float>()};
}

bool isCoarse(const Nominal& nominal, const Scan& actual) {
    return isExact(actual) || (actual.isSurface() && areasOf(nominal, actual).mostlyLarge());
}

} // namespace partscope
