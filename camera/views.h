#pragma once

#include "camera/camera.h"

#include <span>

namespace partscope {

enum class StandardView { Front, Back, Left, Right, Top, Bottom, Isometric };

/// Columns: the world directions of the model's right side, back and top.
glm::dmat3 modelAxes(Axis upAxis);

/// The side that a view is taken from, in `modelAxes`.
glm::dvec3 sideOf(StandardView view);

/// Looking at the model from `side`, given in `modelAxes`, with a level horizon.
glm::dquat orientationFrom(const glm::dvec3& side, Axis upAxis);

/// From `eye` towards a different point `target`, with `up` towards the top of the picture unless it lies along the
/// view; then as in the top or bottom view.
Camera lookingAt(Camera camera, const glm::dvec3& eye, const glm::dvec3& target, const glm::dvec3& up);

/// The same picture of a world that has been scaled about the origin.
Camera scaled(Camera camera, double factor);

/// Turned about its target.
Camera turnedTo(Camera camera, const glm::dquat& orientation);

/// Moved, not turned, so that `points` fill the view with a margin, and the centre of their box is the target.
Camera fitted(Camera camera, ViewSize size, std::span<const glm::dvec3> points);
Camera fitted(const Camera& camera, ViewSize size, const Box& bounds);

/// The camera `fraction` (0 to 1) of the time through an eased move. At 1 it is exactly `to`.
Camera between(const Camera& from, const Camera& to, double fraction);

/// Where a face of the view cube, which runs from -1 to 1, ends and its edges begin.
inline constexpr double cubeFaceReach = 0.62;

/// The face, edge or corner of the view cube that is seen at `at` (from its centre, right and up, in the cube's units).
/// It is given as the side to look from, in `modelAxes`, each component being -1, 0 or 1.
std::optional<glm::ivec3> cubeSideAt(const Camera& camera, const glm::dvec2& at);

} // namespace partscope
