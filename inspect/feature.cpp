#include "inspect/feature.h"

#include "geometry/extent.h"
#include "inspect/edges.h"
#include "inspect/faces.h"
#include "inspect/holes.h"
#include "inspect/scanned_face.h"

#include <algorithm>
#include <set>

namespace partscope {
namespace {

using Kind = Feature::Kind;

Feature featureOf(const EdgeRun& run) {
    const std::vector<glm::dvec3>& points = run.points;
    Feature feature{.centre = (points.front() + points.back()) / 2.0};
    for (std::size_t i = 0; i == 0 || i + 1 < points.size(); ++i) {
        feature.pieces.push_back({points[i], points[i], points[std::min(i + 1, points.size() - 1)]});
    }
    if (const auto& circle = run.circle) {
        double angle = 0;
        for (const auto& [from, same, to] : feature.pieces) {
            angle += std::atan2(glm::length(glm::cross(from - circle->point, to - circle->point)),
                                glm::dot(from - circle->point, to - circle->point));
        }
        return {Kind::Circle, circle->point, circle->direction, 2 * circle->radius, angle * circle->radius, {},
                {},           feature.pieces};
    }
    if (points.size() > 1) {
        feature.kind = Kind::Line;
        feature.direction = glm::normalize(points.back() - points.front());
        feature.length = glm::distance(points.back(), points.front());
    }
    return feature;
}

/// All but the area and the pieces.
Feature featureOf(const Primitive& shape, PointSpan points) {
    constexpr std::array kinds{Kind::Plane, Kind::Circle, Kind::Sphere, Kind::Cylinder, Kind::Cone};
    Feature feature{kinds[static_cast<std::size_t>(shape.kind)], shape.point, shape.direction};
    if (feature.kind == Kind::Cylinder || feature.kind == Kind::Cone) {
        const auto along = [&](const glm::dvec3& point) { return glm::dot(point - shape.point, shape.direction); };
        const auto [low, high] = std::ranges::minmax(points, {}, along);
        feature.centre = shape.point + shape.direction * (along(low) + along(high)) / 2.0;
        feature.length = along(high) - along(low);
    }
    if (feature.kind == Kind::Cylinder || feature.kind == Kind::Sphere) {
        feature.diameter = 2 * shape.radius;
    }
    feature.direction = feature.kind == Kind::Sphere ? std::nullopt : feature.direction;
    feature.rms = rmsOf(shape, points);
    return feature;
}

std::optional<Feature> scannedFeature(const Mesh& scan, std::uint32_t seed, const Progress& progress) {
    std::optional<Feature> best;
    for (const auto kind : {Primitive::Kind::Plane, Primitive::Kind::Cylinder, Primitive::Kind::Sphere}) {
        const std::vector<glm::dvec3> points = scannedFaceAt(scan, seed, kind, progress);
        if (const auto shape = fit(kind, points); shape && (!best || points.size() > best->pieces.size() * 5 / 4)) {
            best = featureOf(*shape, points);
            for (const glm::dvec3& point : points) {
                best->pieces.push_back({point, point, point});
            }
        }
    }
    return best;
}

void addTriangles(Feature& feature, const Surface& surface, std::span<const std::uint32_t> triangles) {
    const Mesh& mesh = surface.mesh();
    std::set<const CadFace*> faces;
    glm::dvec3 moment(0);
    for (const std::uint32_t triangle : triangles) {
        const auto [a, b, c] = feature.pieces.emplace_back(surface.cornersOf(triangle));
        moment += (a + b + c) / 3.0 * surface.areaOf(std::array{triangle});
        faces.insert(cadFaceOf(mesh, triangle));
    }
    feature.area = surface.areaOf(triangles);
    if (feature.kind == Kind::Plane) {
        const glm::dvec3 centroid = moment / *feature.area;
        feature.centre = centroid - glm::dot(centroid - *feature.centre, *feature.direction) * *feature.direction;
    }
    if (mesh.cad) {
        feature.area = 0;
        for (const CadFace* face : faces) {
            *feature.area += face->area;
        }
        feature.rms = exactFaceOf(mesh, triangles.front()) ? std::nullopt : feature.rms;
    }
}

Feature inOwnFrame(const Body& body, std::uint32_t element, const glm::dvec3& point, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    if (mesh.isCloud()) {
        return scannedFeature(mesh, element, progress).value_or(featureOf(EdgeRun{{point}}));
    }
    const Surface surface(body, progress);
    if (const auto run = edgeNear(surface, element, point, 7e-4 * surface.extent())) {
        return featureOf(*run);
    }
    Feature feature{Kind::Surface};
    if (const auto face = faceAt(surface, element)) {
        feature = featureOf(face->shape, surface.pointsOf(face->triangles));
        addTriangles(feature, surface, face->triangles);
    } else if (const auto scanned =
                   mesh.cad ? std::nullopt : scannedFeature(mesh, mesh.triangles[element][0], progress.silent())) {
        return *scanned;
    } else {
        const CadFace* own = cadFaceOf(mesh, element);
        addTriangles(feature, surface, surface.flood(element, [&](std::uint32_t from, std::uint32_t to) {
            return own ? to - own->firstTriangle < own->triangleCount : surface.meetSmoothly(from, to);
        }));
    }
    return feature;
}

void place(Feature& feature, const glm::dmat4& transform, double scale) {
    for (Corners& piece : feature.pieces) {
        for (glm::dvec3& corner : piece) {
            corner = transform * glm::dvec4(corner, 1);
        }
    }
    if (feature.centre) {
        feature.centre = transform * glm::dvec4(*feature.centre, 1);
    }
    if (feature.direction) {
        // A plane's normal points out of the material; the others have no such sense.
        const glm::dvec3 turned = glm::normalize(glm::dmat3(transform) * *feature.direction);
        feature.direction = feature.kind == Kind::Plane ? turned + 0.0 : canonical(turned);
    }
    const auto times = [](const std::optional<double>& value, double factor) {
        return value ? std::optional(*value * factor) : std::nullopt;
    };
    feature.diameter = times(feature.diameter, scale);
    feature.length = times(feature.length, scale);
    feature.rms = times(feature.rms, scale);
    feature.area = times(feature.area, scale * scale);
}

} // namespace

Feature featureAt(std::span<const PlacedBody> parts, const glm::dvec3& point, const Progress& progress) {
    const Nearest nearest = nearestTo(parts, point);
    const glm::dmat4& transform = nearest.part->transform;
    const auto scale = uniformScale(glm::dmat3(transform));
    if (!scale) {
        return inOwnFrame(stretched(*nearest.part, progress.silent()), nearest.element, nearest.point, progress);
    }
    Feature feature = inOwnFrame(*nearest.part->body, nearest.element,
                                 glm::inverse(transform) * glm::dvec4(nearest.point, 1), progress);
    place(feature, transform, *scale);
    return feature;
}

} // namespace partscope
