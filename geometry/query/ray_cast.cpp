#include "geometry/query/ray_cast.h"

#include "geometry/extent.h"

#include <glm/ext/matrix_transform.hpp>

namespace partscope {
namespace {

std::optional<Hit> firstTriangle(const Mesh& mesh, const Bvh& index, const glm::dmat4& toWorld, const Ray& ray) {
    Ray local = ray.transformed(glm::inverse(toWorld));
    std::optional<Hit> hit;
    index.along(local, 0, [&](std::uint32_t triangle) {
        if (const auto t = intersect(local, mesh.cornersOf(mesh.triangles[triangle]))) {
            local.to = *t;
            hit = Hit{*t, triangle, ray.at(*t)};
        }
    });
    return hit;
}

std::optional<Hit> firstPoint(const Mesh& cloud, const Bvh& index, const glm::dmat4& toWorld, const Beam& beam) {
    const Ray& ray = beam.ray;
    const glm::dmat4 toLocal = glm::inverse(toWorld);
    Ray local = ray.transformed(toLocal);
    const auto alongRay = [&](const glm::dvec3& point) {
        return glm::dot(point - ray.origin, ray.direction) / glm::dot(ray.direction, ray.direction);
    };

    const Box bounds = index.bounds().transformed(toWorld);
    double widest = 0;
    for (int corner = 0; corner < 8; ++corner) {
        widest = std::max(widest, beam.radiusAt(alongRay(bounds.corner(corner))));
    }

    std::optional<Hit> hit;
    index.along(local, widest * largestScale(toLocal), [&](std::uint32_t number) {
        const glm::dvec3 point = toWorld * glm::dvec4(cloud.positions[number], 1);
        const double t = alongRay(point);
        if (t >= local.from && t <= local.to && glm::distance(point, ray.at(t)) <= beam.radiusAt(t)) {
            local.to = t;
            hit = Hit{t, number, point};
        }
    });
    return hit;
}

} // namespace

std::optional<double> intersect(const Ray& ray, const Corners& corners) {
    // The slack closes the rounding gap along an edge that two triangles share.
    constexpr double slack = 1e-9;
    const glm::dvec3 first = corners[1] - corners[0];
    const glm::dvec3 second = corners[2] - corners[0];
    const glm::dvec3 across = glm::cross(ray.direction, second);
    const double determinant = glm::dot(first, across);
    if (determinant == 0) {
        return std::nullopt;
    }
    const glm::dvec3 offset = ray.origin - corners[0];
    const double u = glm::dot(offset, across) / determinant;
    if (u < -slack || u > 1 + slack) {
        return std::nullopt;
    }
    const glm::dvec3 upright = glm::cross(offset, first);
    const double v = glm::dot(ray.direction, upright) / determinant;
    const double t = glm::dot(second, upright) / determinant;
    return v >= -slack && u + v <= 1 + slack && t >= ray.from && t <= ray.to ? std::optional(t) : std::nullopt;
}

int exitsThrough(const Ray& ray, const Corners& corners) {
    return intersect(ray, corners) ? (glm::dot(crossOfSides(corners), ray.direction) > 0 ? 1 : -1) : 0;
}

std::optional<Hit> firstHit(const Mesh& mesh, const Bvh& index, const glm::dmat4& transform, const Beam& beam) {
    const glm::dmat4 toWorld = glm::translate(transform, mesh.origin);
    return mesh.isCloud() ? firstPoint(mesh, index, toWorld, beam) : firstTriangle(mesh, index, toWorld, beam.ray);
}

} // namespace partscope
