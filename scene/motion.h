#pragma once

#include "scene/scene.h"

namespace partscope {

/// The document after the parts have been moved and turned together by `motion`, a rigid transform of the world.
Document withMotion(const Scene& scene, const Selection& parts, const glm::dmat4& motion);

glm::dmat4 turnAbout(const glm::dvec3& pivot, const glm::dvec3& axis, double degrees);

/// The smallest turn about the face's point that makes it face down, and the drop that then puts it on the ground.
glm::dmat4 layingDown(const Plane& face, Axis upAxis);

} // namespace partscope
