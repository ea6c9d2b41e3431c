#pragma once

#include "geometry/query/bvh.h"

namespace partscope {

struct Hit {
    /// Along the ray.
    double t = 0;
    /// The triangle, or the cloud's point.
    std::uint32_t element = 0;
    glm::dvec3 point{0};
};

/// The t at which `ray` meets a triangle, from either side (Möller and Trumbore, 1997).
std::optional<double> intersect(const Ray& ray, const Corners& corners);

/// 1 if `ray` leaves through the triangle, -1 if it enters, and else 0. The sum is the winding number of its start.
int exitsThrough(const Ray& ray, const Corners& corners);

/// The first triangle on the beam's ray, or the first cloud point inside the beam, of a mesh placed by `transform`.
std::optional<Hit> firstHit(const Mesh& mesh, const Bvh& index, const glm::dmat4& transform, const Beam& beam);

} // namespace partscope
