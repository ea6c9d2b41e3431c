#include "metrology/actual/surface_intersection.h"

#include "geometry/small_algebra.h"
#include "metrology/actual/unmeasurable.h"

namespace partscope {

glm::dvec3 SurfaceIntersection::nearestTo(glm::dvec3 point, int directions) const {
    // That of two faces at 14°, where an error in one moves the edge by four times as much.
    constexpr double weakestHold = 0.03;
    for (int round = 0; round < 6; ++round) {
        glm::dmat3 products(0);
        glm::dvec3 pull(0);
        for (const CadFace& surface : surfaces) {
            const auto [distance, gradient] = offsetFrom(surface, point);
            products += glm::outerProduct(gradient, gradient);
            pull -= distance * gradient;
        }
        const auto [values, axes] = principalAxesOf(products);
        for (int i = 3 - directions; i < 3; ++i) {
            if (values[i] < weakestHold) {
                throw unmeasurable::noSharpIntersection();
            }
            point += axes[i] * glm::dot(pull, axes[i]) / values[i];
        }
    }
    return point;
}

} // namespace partscope
