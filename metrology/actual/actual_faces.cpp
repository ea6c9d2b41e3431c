#include "metrology/actual/actual_faces.h"

#include "features/fit/primitive.h"
#include "features/part_feature.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/concerns.h"

namespace partscope {
namespace {

/// With fewer, noise decides the fit.
constexpr std::size_t fewestPoints = 20;
/// Of a face's area. A fit to a smaller patch tilts too easily.
constexpr double leastCovered = 0.25;
// On a shorter arc, a small error of form is a large one of radius. A feature that is itself short needs a share.
constexpr double leastDegreesRound = 120;
constexpr double leastShareRound = 0.45;

Primitive primitiveOf(const Feature& face) {
    const CadFace& surface = *face.surface;
    if (face.kind == FeatureKind::Cone) {
        const double radius = glm::dot(*face.centre - surface.point, surface.direction) * std::tan(surface.halfAngle);
        return {Primitive::Kind::Cone, *face.centre, surface.direction, radius, surface.halfAngle};
    }
    const auto round = face.kind == FeatureKind::Sphere ? Primitive::Kind::Sphere : Primitive::Kind::Cylinder;
    return {face.kind == FeatureKind::Plane ? Primitive::Kind::Plane : round, *face.centre,
            face.direction.value_or(glm::dvec3(0, 0, 1)), surface.radius};
}

/// Each once.
std::vector<glm::dvec3> cornersUnder(std::span<const std::size_t> numbers, const ActualSamples& samples) {
    std::vector<glm::dvec3> corners;
    for (const std::size_t number : numbers) {
        std::ranges::copy(samples.triangles[number], std::back_inserter(corners));
    }
    std::ranges::sort(corners, {}, [](const glm::dvec3& at) { return std::tuple(at.x, at.y, at.z); });
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    return corners;
}

} // namespace

ActualFaces::ActualFaces(const Design& design, const Measurement& measured, Progress progress)
    : design_(design), measured_(measured), progress_(std::move(progress)) {}

ActualFace& ActualFaces::entryFor(const PartFace& face, const Part& part) {
    const std::uint32_t number = design_.numberOf(part);
    const auto [entry, isNew] = faces_.try_emplace({number, face.triangles.front()});
    ActualFace& found = entry->second;
    if (isNew) {
        const ActualSamples* samples =
            measured_.samples && measured_.samples->allOver ? measured_.samples.get() : nullptr;
        static_cast<FacePoints&>(found) =
            facePointsOf(number, face.triangles, face.rim, *measured_.nominal, samples ? samples->scan : measured_.scan,
                         samples ? samples->deviation : measured_.deviation, progress_);
        // Facets cut across a curve: only their corners have its size.
        found.corners = samples && !samples->triangles.empty() && face.feature.kind != FeatureKind::Plane &&
                        face.feature.kind != FeatureKind::Surface;
        if (found.corners) {
            found.points = cornersUnder(found.numbers, *samples);
        }
        found.masked = std::ranges::any_of(measured_.masked, [&](const NominalTriangle& place) {
            return place.part == number && std::ranges::binary_search(face.triangles, place.triangle);
        });
    }
    if (found.masked && (found.points.size() < fewestPoints || found.covered < leastCovered)) {
        throw Refusal(maskingWarning());
    }
    if (found.points.size() < fewestPoints) {
        throw Refusal(Diagnostic("too_few_points", "Too few points lie on a face: %1 of the %2 needed.")
                          .with(found.points.size())
                          .with(fewestPoints));
    }
    return found;
}

const ActualFace& ActualFaces::fitted(const PartFace& face, const Part& part) {
    const Feature& nominal = face.feature;
    ActualFace& found = entryFor(face, part);
    if (!found.shape) {
        if (found.covered < leastCovered) {
            throw unmeasurable::barelyCovered(found.covered);
        }
        if (nominal.kind == FeatureKind::Cylinder || nominal.kind == FeatureKind::Cone) {
            requireEnoughOfTheWayRound(nominal, found.points);
        }
        found.shape = refined(primitiveOf(nominal), found.points, progress_);
    }
    return found;
}

void requireEnoughOfTheWayRound(const Feature& nominal, PointSpan points) {
    const double sweep = sweepOf({Primitive::Kind::Cylinder, *nominal.centre, *nominal.direction}, points);
    if (sweep < std::min(leastDegreesRound, leastShareRound * nominal.sweep.value_or(360))) {
        throw Refusal(Diagnostic("short_arc", "The points go only %1° round the feature.").with(std::round(sweep)));
    }
}

} // namespace partscope
