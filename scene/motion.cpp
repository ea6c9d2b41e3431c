#include "scene/motion.h"

#include "geometry/vectors.h"
#include "scene/edits.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/orthonormalize.hpp>

namespace partscope {
namespace {

/// Without the last digits' noise, so that a quarter turn is exactly one.
double tidy(double value) {
    const double round = std::round(value * 1e6) / 1e6;
    return (std::abs(value - round) < 1e-11 ? round : value) + 0.0;
}

glm::dvec3 anglesOf(const glm::dmat3& turn) {
    glm::dvec3 radians(0);
    // Where Y is a quarter turn, only the sum of the other two is determined.
    if (std::hypot(turn[0][0], turn[0][1]) < 1e-12) {
        radians = {std::atan2(-turn[2][1], turn[1][1]), std::copysign(glm::half_pi<double>(), -turn[0][2]), 0};
    } else {
        glm::extractEulerAngleZYX(glm::dmat4(turn), radians.z, radians.y, radians.x);
    }
    const glm::dvec3 degrees = glm::degrees(radians);
    return {tidy(degrees.x), tidy(degrees.y), tidy(degrees.z)};
}

} // namespace

Document withMotion(const Scene& scene, const Selection& parts, const glm::dmat4& motion) {
    Document document = scene.document();
    for (const PartRef& part : scene.topmostOf(parts)) {
        if (!scene.model(part.model)) {
            continue;
        }
        const glm::dmat4 inherited = scene.inheritedPlacement(part);
        const glm::dmat4 own = glm::inverse(inherited) * motion * inherited;
        Placement placement = scene.placementOf(part);
        if (glm::dmat3(motion) == glm::dmat3(1)) {
            placement.translation += glm::inverse(glm::dmat3(inherited)) * glm::dvec3(motion[3]);
        } else {
            // Under an ancestor that is stretched unevenly, the nearest turn is all that a placement can hold.
            const glm::dmat3 turned = glm::dmat3(own) * glm::dmat3(matrixOf({.rotation = placement.rotation}, {}));
            placement.rotation = anglesOf(glm::orthonormalize(turned));
            const glm::dvec3 pivot = scene.pivotOf(part);
            const glm::dvec3 shift = glm::dvec3(own * glm::dvec4(pivot + placement.translation, 1)) - pivot;
            placement.translation = {tidy(shift.x), tidy(shift.y), tidy(shift.z)};
        }
        setPlacement(document.entry(part.model), scene.keyOf(part), placement);
    }
    return document;
}

glm::dmat4 turnAbout(const glm::dvec3& pivot, const glm::dvec3& axis, double degrees) {
    return glm::translate(glm::rotate(glm::translate(glm::dmat4(1), pivot), glm::radians(degrees), axis), -pivot);
}

glm::dmat4 layingDown(const Plane& face, Axis upAxis) {
    const glm::dvec3 down = -direction(upAxis);
    const glm::dvec3 across = glm::cross(face.normal, down);
    const double degrees = glm::degrees(std::atan2(glm::length(across), glm::dot(face.normal, down)));
    const glm::dvec3 axis = glm::length(across) > 1e-12 ? across : frameAbout(down)[0];
    return glm::translate(glm::dmat4(1), -down * glm::dot(face.point, down)) * turnAbout(face.point, axis, degrees);
}

} // namespace partscope
