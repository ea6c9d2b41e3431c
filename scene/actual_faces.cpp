#include "scene/actual_faces.h"

#include "features/fit/primitive.h"
#include "features/part_feature.h"
#include "scene/inspection_text.h"
#include "scene/unmeasurable.h"

namespace partscope {
namespace {

constexpr std::size_t fewestPoints = 20;
constexpr double leastCovered = 0.25;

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

ActualFaces::ActualFaces(const Inspection& inspection, Progress progress)
    : inspection_(inspection), progress_(std::move(progress)), instances_(nominalInstancesOf(*inspection.scene)) {}

ActualFace& ActualFaces::entryFor(const PartFace& face, const Instance& instance) {
    const auto part = static_cast<std::uint32_t>(std::ranges::find(instances_, &instance) - instances_.begin());
    const auto [entry, isNew] = faces_.try_emplace({part, face.triangles.front()});
    ActualFace& found = entry->second;
    if (isNew) {
        const ActualSamples* samples =
            inspection_.samples && inspection_.samples->allOver ? inspection_.samples.get() : nullptr;
        static_cast<FacePoints&>(found) = facePointsOf(part, face.triangles, face.rim, *inspection_.nominal,
                                                       samples ? samples->scan : inspection_.scan,
                                                       samples ? samples->deviation : inspection_.deviation, progress_);
        // Facets cut across a curve: only their corners have its size.
        found.corners = samples && !samples->triangles.empty() && face.feature.kind != FeatureKind::Plane &&
                        face.feature.kind != FeatureKind::Surface;
        if (found.corners) {
            found.points = cornersUnder(found.numbers, *samples);
        }
        found.masked = std::ranges::any_of(inspection_.masked, [&](const NominalTriangle& place) {
            return place.part == part && std::ranges::binary_search(face.triangles, place.triangle);
        });
    }
    if (found.masked && (found.points.size() < fewestPoints || found.covered < leastCovered)) {
        throw Unmeasurable(maskingWarning());
    }
    if (found.points.size() < fewestPoints) {
        throw Unmeasurable(Unmeasurable::tr("Too few points lie on a face: %1 of the %2 needed.")
                               .arg(found.points.size())
                               .arg(fewestPoints));
    }
    return found;
}

const ActualFace& ActualFaces::fitted(const PartFace& face, const Instance& instance) {
    const Feature& nominal = face.feature;
    ActualFace& found = entryFor(face, instance);
    if (!found.shape) {
        if (found.covered < leastCovered) {
            throw Unmeasurable::barelyCovered(found.covered);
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
    if (sweep < std::min(120.0, 0.45 * nominal.sweep.value_or(360))) {
        throw Unmeasurable(Unmeasurable::tr("The points go only %1° round the feature.").arg(qRound(sweep)));
    }
}

} // namespace partscope
