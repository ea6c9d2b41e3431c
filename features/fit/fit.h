#pragma once

#include "features/fit/primitive.h"
#include "geometry/progress.h"

#include <span>

namespace partscope {

using PointSpan = std::span<const glm::dvec3>;

/// The shape with the least sum of squared distances to the points. Its `point` is level with their mean. None if they
/// do not determine one: too few, on a line, or flat where the shape is curved.
std::optional<Primitive> fit(Primitive::Kind kind, PointSpan points, const Progress& progress = {});

/// The best fit near `start`, by Levenberg and Marquardt's method.
Primitive refined(Primitive start, PointSpan points, const Progress& progress = {}, int rounds = 100);

/// The algebraic fit of a sphere, or of a circle or cone seen along `direction`: a start for `refined`.
std::optional<Primitive> roughFit(Primitive::Kind kind, PointSpan points, const glm::dvec3& direction);

/// The root of the mean squared distance. For a circle, this includes the distance from its plane.
double rmsOf(const Primitive& shape, PointSpan points);

glm::dvec3 meanOf(PointSpan points);
PrincipalAxes spreadOf(PointSpan points);

} // namespace partscope
